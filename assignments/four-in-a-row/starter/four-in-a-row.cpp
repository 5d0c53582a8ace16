// Four in a row. / Forza quattro.
#include <string>

#include "pagella.h"

// The 16 cells. / Le 16 caselle.
class Board {};

// Turns and the result. / I turni e il risultato.
class Game {};

// Your side of a match. / La tua parte in un incontro.
class Strategy : public pagella::Player {
public:
    void newGame(int /* seat */) override {}

    // {"PLAYED", "1", "B3"}
    void hear(const pagella::Words& /* words */) override {}

    // "C2"
    std::string move() override { return ""; }
};

// The lines after RULES. / Le righe dopo RULES.
void followRules() {
    for (pagella::Words words; pagella::readWords(words);) {
        // {"B3"}, {"C2"}, ...
    }
}

int projectNumber(const std::string& /* name */) { return 0; }

int main() {
    Strategy player;
    return pagella::run(projectNumber, followRules, player);
}
