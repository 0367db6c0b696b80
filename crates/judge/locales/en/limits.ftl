warning-limit-not-reached = No case reached { $bounds }. The validator may rule that out elsewhere. If it does not, test it yourself.
limits-cannot-start-process = the cases at the limits cannot be made, because the system refused or killed a process
limits-guessed-size = it holds more tests than the problem probably meant, so time and memory do not count on it
