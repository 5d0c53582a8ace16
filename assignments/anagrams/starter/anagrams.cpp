#include <iostream>
#include <string>

#include "pagella.h"

// The anagrams of one text. / Gli anagrammi di un testo.
class Anagrams {};

int projectNumber(const std::string& /* name */) { return 0; }

int main() {
    std::string mode, text;
    pagella::readLine(mode);
    if (mode == "NUMBER") {
        pagella::answerNames(projectNumber);
    } else if (mode == "PERMUTATIONS") {
        pagella::readLine(text);
        // Print each order of its letters. / Stampa ogni ordine delle sue lettere.
    }
    return 0;
}
