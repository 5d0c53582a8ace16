# The words on the board of a replay. The English is what the engines print. A label stands in a
# column, and must fit in the blanks that follow the English one.
replay-label-stock = Stock
replay-label-table = Table
replay-label-you = You
replay-label-hand = Hand
replay-label-opponent = Opponent
replay-label-their-books = Opponent's books:
replay-label-your-books = Your books:
replay-label-fleet = Your fleet
replay-label-bridge = bridge
replay-label-inn = inn
replay-label-well = well
replay-label-maze = maze
replay-label-prison = prison
replay-label-death = death
replay-label-goal = goal
replay-label-goose = goose

replay-phrase-trump = Trump
replay-phrase-points = Points: you
replay-phrase-their-points = opponent
replay-phrase-their-cards = Opponent's cards
replay-phrase-scopa-heading = cards  coins  7D  primiera  sweeps  score
replay-phrase-shots = Your shots
replay-phrase-place = Place ships of
replay-phrase-and = and
replay-phrase-cells = cells, like
replay-phrase-legend = ship   o miss   X hit   * sunk
replay-phrase-you-are = You are
replay-phrase-white = White: men w, kings W
replay-phrase-black = Black: men b, kings B
replay-phrase-player = Player
replay-phrase-is-on = is on
replay-phrase-throws = and throws
replay-phrase-waits = with turns to miss
replay-phrase-stuck = stuck
