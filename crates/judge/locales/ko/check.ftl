## Errors

error-interrupted = 중단되었습니다
error-io = { $action }: { $cause }
error-with-advice = { $error }. { $advice }
error-unknown-language = { $path }: 실행 파일도 소스 파일({ $extensions })도 아닙니다. 다른 언어는 --run으로 실행 명령을 지정하세요
error-bad-command = { $trouble }
error-missing-tool = { $language }에 필요한 `{ $tool }` 명령을 실행할 수 없습니다 ({ $trouble }). 설치하세요: { $install }
error-broken-compiler =
    { $language } 컴파일러가 실패했습니다. 소스의 잘못이 아닙니다:
    { $message }
error-in-file = { $path }: { $cause }
error-no-tests = { $folder } 폴더에 NAME.in 파일이 없습니다
error-invalid-test = { $path }: 올바른 입력이 아닙니다: { $cause }
error-invalid-case = 내장 케이스 { $name }의 입력이 올바르지 않습니다. 채점기의 버그입니다: { $cause }
raise-open-files = 열린 파일 수 제한(ulimit -n)을 높이거나 --jobs를 줄이세요
raise-processes = 프로세스 수 제한(ulimit -u)을 높이거나 --jobs를 줄이세요
raise-file-size = 파일 크기 제한(ulimit -f)을 높이세요
io-cause =
    { $kind ->
        [not-found] 그런 파일이나 폴더가 없습니다
        [denied] 권한이 없습니다
        [is-folder] 파일이 아니라 폴더입니다
        [not-folder] 폴더가 아닙니다
        [disk-full] 디스크에 남은 공간이 없습니다
       *[other] { $words }
    }
field-read = { $object }: 읽을 수 없습니다
field-read-folder = { $object }: 폴더를 읽을 수 없습니다

## Warnings

warning-input-file = 프로그램이 input.txt를 엽니다. 여기서는 그 파일을 만들어 주었지만, 문제의 입력은 표준 입력으로 주어지고 다른 채점기에는 이 파일이 없습니다.
warning-try-pypy = PyPy가 Python 3보다 몇 배 빠를 때가 많습니다. --pypy로 해 보세요.
warning-not-deterministic = 실행할 때마다 결과가 다릅니다. 배열 범위를 벗어나거나 초기화하지 않은 값을 읽을 때 흔히 이렇게 됩니다.
warning-disputed-answer = { $case }의 정답 파일은 "{ $given }"인데 기준 풀이의 답은 "{ $reference }"입니다. 채점은 파일대로 했습니다.
warning-near-time-limit = 가장 느린 케이스가 제한 시간의 { $percent }%를 썼습니다. 더 느린 채점기에서는 시간 초과가 날 수 있습니다.
warning-passed-by-luck = 운 좋게 통과했습니다. 컴파일러나 채점기가 바뀌면 결과가 달라질 수 있습니다.
warning-newer-version = 이전 버전에서는 컴파일되지 않아 { $version } 버전으로 빌드했습니다.
warning-java-package = `package { $name };` 줄이 있습니다. 여기서는 실행되지만, 패키지 안의 클래스를 실행하지 못하는 채점기가 많습니다.
warning-java-class = 클래스 이름이 `{ $name }`입니다. 여기서는 실행되지만, `Main` 클래스만 실행하는 채점기가 많습니다.
warning-stack-limit = 이 컴퓨터의 스택 제한은 { $mib } MiB입니다 (ulimit -Hs). 온라인 저지에서는 메모리 제한만큼 쓸 수 있으므로, 재귀가 깊은 프로그램이라면 이 컴퓨터 때문에 죽었을 수 있습니다.
warning-address-space-limit = 이 컴퓨터는 프로그램의 주소 공간을 { $mib } MiB로 제한합니다 (ulimit -Hv). 이 제한 때문에 죽었을 수 있습니다.
