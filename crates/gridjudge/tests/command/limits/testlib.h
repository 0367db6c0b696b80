// The few calls that the validators beside this file make, reading strictly from stdin.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#define ensuref(holds, ...) ((holds) ? void() : std::exit(3))
inline void registerValidation(int, char**) {}

struct Input {
    std::string readToken(const char* = "", const char* = "") {
        std::string word;
        int letter;
        while ((letter = std::getchar()) > ' ') word += static_cast<char>(letter);
        std::ungetc(letter, stdin);
        ensuref(!word.empty());
        return word;
    }
    int readInt(int low, int high, const char*) {
        const std::string word = readToken();
        const long long value = std::atoll(word.c_str());
        ensuref(std::to_string(value) == word && low <= value && value <= high);
        return static_cast<int>(value);
    }
    char readChar() { return static_cast<char>(std::getchar()); }
    void readSpace() { ensuref(std::getchar() == ' '); }
    void readEoln() { ensuref(std::getchar() == '\n'); }
    void readEof() { ensuref(std::getchar() == EOF); }
};
static Input inf;
