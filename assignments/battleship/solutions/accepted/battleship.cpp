// Battleship on a 10 x 10 grid.
#include <string>
#include <vector>

#include "pagella.h"

const int SIDE = 10;
const int SHIPS = 6;
const int LENGTHS[SHIPS] = {5, 3, 3, 2, 2, 2};

struct Cell {
    int column, row;

    // Reads the start of a word like B10 or B10H.
    static Cell named(const std::string& word) { return {word[0] - 'A', std::stoi(word.substr(1)) - 1}; }

    std::string name() const { return char('A' + column) + std::to_string(row + 1); }
    bool isOnGrid() const { return column >= 0 && column < SIDE && row >= 0 && row < SIDE; }
    int index() const { return row * SIDE + column; }
};

class Ship {
public:
    Ship(Cell first, int length, bool isVertical) : first_(first), length_(length), isVertical_(isVertical) {}

    int length() const { return length_; }
    Cell cell(int n) const {
        return isVertical_ ? Cell{first_.column, first_.row + n} : Cell{first_.column + n, first_.row};
    }
    Cell last() const { return cell(length_ - 1); }
    bool isOnGrid() const { return first_.isOnGrid() && last().isOnGrid(); }

    // Whether this hit sinks the ship.
    bool takeHit() { return ++hits_ == length_; }

private:
    Cell first_;
    int length_;
    bool isVertical_;
    int hits_ = 0;
};

// One player's ships, and the shots fired at them.
class Sea {
public:
    bool hasFleet() const { return ships_.size() == SHIPS; }
    int afloat() const { return SHIPS - sunk_; }
    bool wasShot(Cell cell) const { return wasShot_[cell.index()]; }

    // Whether the ship fits. If so, it is placed.
    bool place(const Ship& ship) {
        if (!ship.isOnGrid()) return false;
        for (int n = 0; n < ship.length(); ++n) {
            if (shipAt_[ship.cell(n).index()] >= 0) return false;
        }
        for (int n = 0; n < ship.length(); ++n) shipAt_[ship.cell(n).index()] = ships_.size();
        ships_.push_back(ship);
        return true;
    }

    std::string takeShot(Cell cell) {
        wasShot_[cell.index()] = true;
        if (shipAt_[cell.index()] < 0) return "MISS";
        Ship& ship = ships_[shipAt_[cell.index()]];
        if (!ship.takeHit()) return "HIT";
        ++sunk_;
        return "SUNK " + ship.cell(0).name() + " " + ship.last().name();
    }

private:
    std::vector<Ship> ships_;
    std::vector<int> shipAt_ = std::vector<int>(SIDE * SIDE, -1);
    bool wasShot_[SIDE * SIDE] = {};
    int sunk_ = 0;
};

// Each move returns the line that answers it.
class Game {
public:
    std::string place(const pagella::Words& words) {
        if (seas_[mover_].hasFleet()) return "ILLEGAL";
        Sea sea;
        for (int n = 0; n < SHIPS; ++n) {
            if (!sea.place(Ship(Cell::named(words[n]), LENGTHS[n], words[n].back() == 'V'))) return "ILLEGAL";
        }
        seas_[mover_] = sea;
        return "FLEET " + endTurn();
    }

    std::string shoot(Cell cell) {
        Sea& target = seas_[1 - mover_];
        if (!seas_[1].hasFleet() || isOver()) return "ILLEGAL";
        if (!cell.isOnGrid() || target.wasShot(cell)) return "ILLEGAL";
        std::string result = target.takeShot(cell);
        return "SHOT " + endTurn() + " " + cell.name() + " " + result;
    }

    void printSummary() const {
        std::cout << "AFLOAT " << seas_[0].afloat() << ' ' << seas_[1].afloat() << '\n';
        if (isOver()) {
            std::cout << "WINNER " << 2 - mover_ << '\n';
        } else {
            std::cout << "TURN " << mover_ + 1 << '\n';
        }
    }

private:
    bool isOver() const { return seas_[mover_].afloat() == 0; }

    // Returns the number of the player whose turn it was.
    std::string endTurn() {
        mover_ = 1 - mover_;
        return std::to_string(2 - mover_);
    }

    Sea seas_[2];
    int mover_ = 0;
};

// What a player knows of the other's sea.
class Chart {
public:
    // Takes a line like SHOT 1 B3 SUNK B2 B3.
    void record(const pagella::Words& words) {
        marks_[Cell::named(words[2]).index()] = words[3] == "HIT" ? WOUNDED : EMPTY;
        if (words[3] != "SUNK") return;
        Cell first = Cell::named(words[4]), last = Cell::named(words[5]);
        Ship ship(first, last.column - first.column + last.row - first.row + 1, first.row < last.row);
        for (int n = 0; n < ship.length(); ++n) marks_[ship.cell(n).index()] = EMPTY;
        --afloat_[ship.length()];
    }

    // The untried cell that the ships afloat could cover in the most ways.
    Cell likeliestCell() const {
        long density[SIDE * SIDE] = {};
        for (int length : {2, 3, 5}) {
            for (int index = 0; index < 2 * SIDE * SIDE; ++index) {
                Ship ship({index / 2 % SIDE, index / 2 / SIDE}, length, index % 2);
                long ways = afloat_[length] * likelihood(ship);
                for (int n = 0; ways > 0 && n < length; ++n) density[ship.cell(n).index()] += ways;
            }
        }
        int best = -1;
        for (int index = 0; index < SIDE * SIDE; ++index) {
            if (marks_[index] == UNTRIED && (best < 0 || density[index] > density[best])) best = index;
        }
        return {best % SIDE, best / SIDE};
    }

private:
    enum Mark { UNTRIED, WOUNDED, EMPTY };

    long likelihood(const Ship& ship) const {
        long likelihood = ship.isOnGrid();
        for (int n = 0; likelihood > 0 && n < ship.length(); ++n) {
            Mark mark = marks_[ship.cell(n).index()];
            likelihood *= mark == UNTRIED ? 1 : mark == WOUNDED ? 30 : 0;
        }
        return likelihood;
    }

    Mark marks_[SIDE * SIDE] = {};
    int afloat_[6] = {0, 0, 3, 2, 0, 1};  // By length.
};

// Hides its ships apart along the edges, where hunters look last.
class Strategy : public pagella::Player {
public:
    void newGame(int seat) override {
        seat_ = std::to_string(seat);
        hasPlaced_ = false;
        chart_ = Chart();
    }

    void hear(const pagella::Words& words) override {
        if (words[0] == "SHOT" && words[1] == seat_) chart_.record(words);
    }

    std::string move() override {
        if (hasPlaced_) return chart_.likeliestCell().name();
        hasPlaced_ = true;
        return "A4V D1H E10H A1V J1V J9V";
    }

private:
    std::string seat_;
    bool hasPlaced_ = false;
    Chart chart_;
};

void followRules() {
    Game game;
    for (pagella::Words words; pagella::readWords(words);) {
        std::cout << (words.size() > 1 ? game.place(words) : game.shoot(Cell::named(words[0]))) << '\n';
    }
    game.printSummary();
}

int projectNumber(const std::string& name) {
    int sum = 0;
    for (unsigned char letter : name) sum += letter;
    return sum % 9;
}

int main() {
    Strategy player;
    return pagella::run(projectNumber, followRules, player);
}
