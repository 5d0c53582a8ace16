# The words on the board of a replay. The English is what the engines print. A label stands in a
# column, and must fit in the blanks that follow the English one.
replay-label-stock = Mazzo
replay-label-table = Tavolo
replay-label-you = Tu
replay-label-hand = Mano
replay-label-opponent = Avversario
replay-label-their-books = Libri avversario:
replay-label-your-books = I tuoi libri:
replay-label-fleet = La tua flotta
replay-label-bridge = ponte
replay-label-inn = locan.
replay-label-well = pozzo
replay-label-maze = labir.
replay-label-prison = prig.
replay-label-death = schel.
replay-label-goal = arrivo
replay-label-goose = oca

replay-phrase-trump = Briscola
replay-phrase-points = Punti: tu
replay-phrase-their-points = avversario
replay-phrase-their-cards = Carte dell’avversario
replay-phrase-scopa-heading = carte denari  7D  primiera   scope  punti
replay-phrase-shots = I tuoi colpi
replay-phrase-place = Schiera navi di
replay-phrase-and = e
replay-phrase-cells = caselle, come
replay-phrase-legend = nave   o acqua   X colpita   * affondata
replay-phrase-you-are = Sei
replay-phrase-white = il Bianco: pedine w, dame W
replay-phrase-black = il Nero: pedine b, dame B
replay-phrase-player = Il giocatore
replay-phrase-is-on = è sulla casella
replay-phrase-throws = e lancia
replay-phrase-waits = con turni da saltare
replay-phrase-stuck = bloccato
