## Errors

error-interrupted = interrupted
error-io = cannot { $action }: { $cause }
error-with-advice = { $error }. { $advice }
error-unknown-language = { $path } is neither an executable nor a source file ({ $extensions }). For another language, give its command with --run
error-bad-command = the command { $trouble }
error-missing-tool = { $language } needs `{ $tool }`, which { $trouble }. Install { $install }
error-broken-compiler =
    the { $language } compiler failed, through no fault in the source:
    { $message }
error-in-file = { $path }: { $cause }
error-no-tests = no NAME.in file in { $folder }
error-invalid-test = { $path }: { $cause }
error-invalid-case = the built-in case { $name } is invalid, which is a bug in the judge: { $cause }
raise-open-files = Raise the limit on open files (ulimit -n), or lower --jobs
raise-processes = Raise the limit on processes (ulimit -u), or lower --jobs
raise-file-size = Raise the limit on a file's size (ulimit -f)
io-cause =
    { $kind ->
       *[other] { $words }
    }
field-read = read { $object }
field-read-folder = read the folder { $object }

## Warnings

warning-input-file = The program opens input.txt. It was given that file here, but the problem's input comes on stdin, and other judges provide no such file.
warning-try-pypy = PyPy is often many times faster than Python 3: try --pypy.
warning-not-deterministic = The program is not deterministic: run again on this input, it gave another result. Reading past the end of an array, or memory that was never set, often does this.
warning-disputed-answer = The answer file of { $case } says "{ $given }", but the reference disagrees: it says "{ $reference }". The case was judged by the file.
warning-near-time-limit = Its slowest case used { $percent }% of the time limit, so a slower machine may give it TLE.
warning-passed-by-luck = It passed by luck: another compiler or machine may give another result.
warning-newer-version = It was built as { $version }, since it does not compile in an older version.
warning-java-package = It has the line `package { $name };`. That works here, but many judges cannot start a class in a package.
warning-java-class = Its class is `{ $name }`. That works here, but many judges start only a class named `Main`.
warning-stack-limit = This machine's stack limit is { $mib } MiB (ulimit -Hs), where an online judge allows all of the memory limit. If the program recurses deeply, the crash may be this machine's fault.
warning-address-space-limit = This machine limits a program's address space to { $mib } MiB (ulimit -Hv), so the crash may be this machine's fault.
