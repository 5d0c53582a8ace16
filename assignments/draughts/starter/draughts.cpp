// Italian draughts. / Dama italiana.
#include <string>

#include "pagella.h"

// The 32 squares and their pieces. / Le 32 caselle e i loro pezzi.
class Board {};

// A step or a series of jumps. / Un passo o una serie di salti.
class Move {};

// Turns and the result. / I turni e il risultato.
class Game {};

// Your side of a match. / La tua parte in un incontro.
class Strategy : public pagella::Player {
public:
    void newGame(int /* seat */) override {}

    // {"PLAYED", "1", "22-18"}
    void hear(const pagella::Words& /* words */) override {}

    // "10-14", "22x13x6"
    std::string move() override { return ""; }
};

// The lines after RULES. / Le righe dopo RULES.
void followRules() {
    for (pagella::Words words; pagella::readWords(words);) {
        // {"1", "bbbbbbbbbbbb........wwwwwwwwwwww"}, {"22-18"}, ...
    }
}

int projectNumber(const std::string& /* name */) { return 0; }

int main() {
    Strategy player;
    return pagella::run(projectNumber, followRules, player);
}
