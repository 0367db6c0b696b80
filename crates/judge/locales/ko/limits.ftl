warning-limit-not-reached = { $bounds }인 케이스는 없었습니다. 검증기의 다른 조건 때문에 불가능한 값일 수도 있습니다. 그렇지 않다면 직접 시험해 보세요.
limits-cannot-start-process = 시스템이 프로세스를 거부하거나 종료해서 한계 케이스를 만들 수 없습니다
limits-guessed-size = 테스트 수가 문제의 의도보다 많을 가능성이 커서 시간과 메모리를 따지지 않습니다
