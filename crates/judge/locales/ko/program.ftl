## Phrases in the fields of an error

field-read-build = 빌드 결과를 읽을 수 없습니다
field-run = { $object }: 실행할 수 없습니다
field-write-scratch = 임시 폴더에 쓸 수 없습니다
field-make-scratch = { $object }: TMPDIR에 임시 폴더를 만들 수 없습니다
field-start-launcher = 프로그램을 실행할 프로세스를 시작할 수 없습니다
field-reach-launcher = 프로그램을 실행하는 프로세스가 응답하지 않습니다
field-find-current-folder = 현재 폴더를 찾을 수 없습니다
field-command-empty = 명령이 비어 있습니다
field-command-open-quote = 명령에 닫히지 않은 따옴표가 있습니다
field-command-needs-shell = 셸이 필요한 명령입니다. sh -c '…'로 감싸세요
