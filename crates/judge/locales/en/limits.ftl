warning-limit-not-reached = No case reached { $bounds }. The validator may rule that out elsewhere. If it does not, test it yourself.
limits-cannot-start-process = the cases at the limits cannot be made, because the system refused or killed a process
limits-guessed-size = the program ran out of time or memory, but so many tests in one input are probably more than the problem meant
