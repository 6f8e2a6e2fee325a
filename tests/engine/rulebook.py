"""A second, plain telling of the rules, which plays at random with numbered cards.

It shares no code with the engine. Because each card has its own number, it can say exactly which
cards a seat has seen, and the same story can be told again with other faces on the rest.
"""

MILK = 0


class Story:
    def __init__(self, players, rules, first, turns, rng):
        self.rng, self.rules, self.seats = rng, rules, list(range(players))
        numbers = rng.sample(range(7 * players), 7 * players)
        self.deal = [numbers[7 * seat : 7 * seat + 7] for seat in self.seats]
        self.hands = [set(hand) for hand in self.deal]
        self.seen = [set(hand) for hand in self.deal]
        self.turns = []  # for each: its moves, and the hands when it ended
        for turn in range(turns):
            self.moves = []
            self.turn((first + turn) % players)
            self.turns.append((self.moves, [set(hand) for hand in self.hands]))

    def pick(self, seat, kind, among, count):
        cards = self.rng.sample(sorted(among), count)
        if count < 7:
            self.moves.append((seat, kind, cards))
        return set(cards)

    def move(self, cards, giver, receiver):
        if giver is not None:
            self.hands[giver] -= cards
        if receiver is not None:
            self.hands[receiver] |= cards
        for seat in self.seats if receiver is None or giver is None else [receiver]:
            self.seen[seat] |= cards

    def others(self, seat):
        return [other for other in self.seats if other != seat]

    def turn(self, roller):
        action = self.rng.choice(self.rules.action_die)
        amount = self.rng.choice(self.rules.amount_die)
        self.moves.append((roller, "roll", (action, amount)))
        side = -1 if action == "pass_right" else 1
        count = 7 if amount == "all" else amount
        if amount == "milk":
            self.milk(roller, action, side)
        elif action == "swap":
            partner = self.rng.choice(self.others(roller))
            self.moves.append((roller, "partner", partner))
            gift = self.pick(roller, "give", self.hands[roller], count)
            chooser = (roller, "draw") if self.rules.blind_swap else (partner, "give")
            self.move(self.pick(*chooser, self.hands[partner], count), partner, roller)
            self.move(gift, roller, partner)
        else:
            gifts = [self.pick(seat, "give", self.hands[seat], count) for seat in self.seats]
            for seat, gift in enumerate(gifts):
                self.move(gift, seat, None if action == "toss" else (seat + side) % len(gifts))
            if action == "toss":
                self.scramble(roller, set().union(*gifts))

    def milk(self, roller, action, side):
        holder = next(seat for seat in self.seats if MILK in self.hands[seat])
        self.move({MILK}, holder, None)
        if action == "toss":
            owner = self.rng.choice(self.others(holder))
            self.moves.append((owner, "grab", [MILK]))
        else:
            owner = roller if action == "swap" else (holder + side) % len(self.seats)
        if owner != holder:
            self.move(self.pick(holder, "draw", self.hands[owner], 1), owner, holder)
        self.move({MILK}, None, owner)

    def scramble(self, roller, pile):
        while pile:
            short = [seat for seat in self.seats if len(self.hands[seat]) < 7]
            seat = self.rng.choice(self.seats if self.rng.random() < 0.3 else short)
            card = self.pick(seat, "grab", pile, 1)
            pile -= card
            self.move(card, None, seat)
        for seat in self.seats[roller:] + self.seats[:roller]:
            while len(self.hands[seat]) < 7:
                greedy = [other for other in self.seats if len(self.hands[other]) > 7]
                other = self.rng.choice(greedy)
                if len(greedy) > 1:
                    self.moves.append((seat, "look", other))
                self.seen[seat] |= self.hands[other]
                self.move(self.pick(seat, "take", self.hands[other], 1), other, seat)


def winner(hands, set_size):
    for seat, hand in enumerate(hands):
        cookies = [card for card in hand if card not in ("milk", "wild", "half_eaten")]
        most = max(map(cookies.count, cookies), default=0)
        if "milk" in hand and most + hand.count("wild") >= set_size:
            return seat
    return None
