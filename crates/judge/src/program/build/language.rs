//! The table of languages. Flags and bonuses follow Baekjoon Online Judge.
//!
//! Commands are lists of arguments and never meet a shell. In them:
//!
//! | mark | stands for |
//! |---|---|
//! | `{tool}` | the path that the probe printed first, or else the probe's own program |
//! | `{dir}` | the folder of the build |
//! | `{source}`, `{main}` | see [`Names`] |
//! | `{heap}`, `{heap/4}`, `{heap/8}` | the memory limit in MiB |
//! | `{stack}` | nearly all of the memory limit, in KiB |

use std::path::Path;

use super::java;
use super::source::{self, Names};

pub(super) struct Language {
    pub(super) name: &'static str,
    pub(super) extensions: &'static [&'static str],
    pub(super) install: &'static str,
    /// Prints the version. An interpreter prints its own path first, so that cases do not pay
    /// for a version manager's shim.
    pub(super) probe: &'static [&'static str],
    pub(super) names: fn(&str) -> Names,
    /// For an interpreter, a check of the syntax.
    pub(super) build: &'static [&'static str],
    /// Names a folder of the user's own headers.
    pub(super) header_flag: Option<&'static str>,
    pub(super) run: &'static [&'static str],
    /// A source that any working compiler accepts.
    pub(super) canary: &'static str,
    pub(super) extra_seconds: Bonus,
    pub(super) extra_mib: Bonus,
}

/// A limit `x` becomes `times * x + plus`.
#[derive(Clone, Copy)]
pub(super) struct Bonus {
    pub(super) times: u32,
    pub(super) plus: u32,
}

pub(super) const NO_BONUS: Bonus = Bonus { times: 1, plus: 0 };

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    install: "GCC (on Debian or Ubuntu: apt install gcc)",
    probe: &["gcc", "--version"],
    names: |_| Names::file("main.c"),
    build: &[
        "gcc",
        "-O2",
        "-w",
        "-std=gnu11",
        "-DONLINE_JUDGE",
        "-DBOJ",
        "{source}",
        "-omain",
        "-lm",
    ],
    header_flag: Some("-iquote"),
    run: &["{dir}/main"],
    canary: "#include <stdio.h>\nint main() {}",
    extra_seconds: NO_BONUS,
    extra_mib: NO_BONUS,
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    install: "G++ (on Debian or Ubuntu: apt install g++)",
    probe: &["g++", "--version"],
    names: |_| Names::file("main.cpp"),
    build: &[
        "g++",
        "-O2",
        "-w",
        "-std=gnu++17",
        "-DONLINE_JUDGE",
        "-DBOJ",
        "{source}",
        "-omain",
        "-lm",
    ],
    canary: "#include <cstdio>\nint main() {}",
    ..C
};

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    install: "Rust from https://rustup.rs",
    probe: &["rustc", "--version"],
    names: |_| Names::file("main.rs"),
    build: &[
        "rustc",
        "--edition=2021",
        "-O",
        "-Awarnings",
        "-Cstrip=debuginfo",
        "{source}",
        "-omain",
    ],
    header_flag: None,
    canary: "fn main() {}",
    extra_mib: Bonus { times: 1, plus: 16 },
    ..C
};

const GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    install: "Go (on Debian or Ubuntu: apt install golang-go)",
    probe: &["go", "version"],
    names: |_| Names::file("main.go"),
    build: &["go", "build", "-buildmode=exe", "-o", "main", "{source}"],
    header_flag: None,
    canary: "package main\nfunc main() {}",
    extra_seconds: Bonus { times: 1, plus: 2 },
    extra_mib: Bonus { times: 1, plus: 512 },
    ..C
};

const WHERE_IS_PYTHON: &str = "import sys; print(sys.executable); print(sys.version)";

pub(super) const PYTHON: Language = Language {
    name: "Python 3",
    extensions: &["py"],
    install: "Python 3 (on Debian or Ubuntu: apt install python3)",
    probe: &["python3", "-c", WHERE_IS_PYTHON],
    names: |_| Names::file("main.py"),
    build: &["{tool}", "-W", "ignore", "-m", "py_compile", "{source}"],
    header_flag: None,
    run: &["{tool}", "-W", "ignore", "{dir}/{source}"],
    canary: "",
    extra_seconds: Bonus { times: 3, plus: 2 },
    extra_mib: Bonus { times: 2, plus: 32 },
};

const PYPY: Language = Language {
    name: "PyPy 3",
    extensions: &[],
    install: "PyPy 3 (on Debian or Ubuntu: apt install pypy3)",
    probe: &["pypy3", "-c", WHERE_IS_PYTHON],
    extra_mib: Bonus { times: 2, plus: 128 },
    ..PYTHON
};

const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    install: "a JDK (on Debian or Ubuntu: apt install default-jdk)",
    probe: &["javac", "-J-XX:-UsePerfData", "-version"],
    names: java::names,
    build: &["javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d", ".", "{source}"],
    header_flag: None,
    // The JVM sizes its heap by the machine. Left so, uncollected garbage would count as memory.
    #[rustfmt::skip]
    run: &[
        "java", "-Xss512m", "-Xmx{heap}m", "-Xms{heap/4}m", "-Xmn{heap/8}m", "-XX:+UseSerialGC",
        "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1",
        "-cp", "{dir}:{dir}/main.jar", "{main}",
    ],
    canary: "class Main {}",
    extra_seconds: Bonus { times: 2, plus: 1 },
    extra_mib: Bonus { times: 2, plus: 16 },
};

const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    install: "the Kotlin compiler from https://kotlinlang.org/docs/command-line.html",
    probe: &["kotlinc", "-version"],
    names: java::kotlin_names,
    build: &["kotlinc", "-nowarn", "{source}", "-include-runtime", "-d", "main.jar"],
    canary: "fun main() {}",
    ..JAVA
};

const NODE: Language = Language {
    name: "node",
    extensions: &["js", "cjs", "mjs"],
    install: "Node.js (on Debian or Ubuntu: apt install nodejs)",
    probe: &["node", "-p", "process.execPath + '\\n' + process.version"],
    names: source::node_names,
    build: &["{tool}", "--check", "{source}"],
    header_flag: None,
    run: &["{tool}", "--stack-size={stack}", "--max-old-space-size={heap}", "{dir}/{source}"],
    canary: "",
    extra_seconds: Bonus { times: 3, plus: 2 },
    extra_mib: Bonus { times: 2, plus: 0 },
};

const LANGUAGES: [&Language; 9] = [&C, &CPP, &RUST, &PYTHON, &PYPY, &JAVA, &KOTLIN, &NODE, &GO];

impl Language {
    pub(super) fn of_source(path: &Path, pypy: bool) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let find = |name: &str| LANGUAGES.into_iter().find(|it| it.extensions.contains(&name));
        let language = find(extension).or_else(|| find(&extension.to_lowercase()))?;
        Some(if pypy && language.name == PYTHON.name { &PYPY } else { language })
    }

    /// The language that `program`, such as `/usr/bin/python3.12`, is the runtime of.
    pub(super) fn of_runtime(program: &Path) -> Option<&'static Self> {
        let name = program.file_name()?.to_str()?;
        match name.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.') {
            "python" => Some(&PYTHON),
            "pypy" => Some(&PYPY),
            "java" | "kotlin" => Some(&JAVA),
            "node" | "nodejs" => Some(&NODE),
            _ => None,
        }
    }

    /// The usual extension of each language, for a message.
    pub(super) fn extensions() -> String {
        let usual = LANGUAGES.iter().filter_map(|language| language.extensions.first());
        usual.map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(" ")
    }
}
