// Battleship. / Battaglia navale.
#include <string>

#include "pagella.h"

// Its cells and its hits. / Le sue caselle e i colpi subiti.
class Ship {};

// One player's grid. / La griglia di un giocatore.
class Sea {};

// Turns and the result. / I turni e il risultato.
class Game {};

// Your side of a match. / La tua parte in un incontro.
class Strategy : public pagella::Player {
public:
    void newGame(int /* seat */) override {}

    // {"FLEET", "1"}, {"SHOT", "1", "J8", "SUNK", "J7", "J8"}
    void hear(const pagella::Words& /* words */) override {}

    // "A1H C3V E5H H2V B9H J7V", "B10", "C4", ...
    std::string move() override { return ""; }
};

// The lines after RULES. / Le righe dopo RULES.
void followRules() {
    for (pagella::Words words; pagella::readWords(words);) {
        // {"A1H", "C3V", "E5H", "H2V", "B9H", "J7V"}, {"B10"}, ...
    }
}

int projectNumber(const std::string& /* name */) { return 0; }

int main() {
    Strategy player;
    return pagella::run(projectNumber, followRules, player);
}
