boons.clarity.name: Truth heard
boons.clarity.description: Your next test is DR −4.
boons.horn.name: Horn heard
boons.horn.description: Your next test outside combat succeeds.
boons.grace.name: Grace for a Sinner
boons.grace.description: Switch it on for one test or damage roll, to add d6.
boons.grace.state.bonus.name: Bonus already rolled
boons.unseen.name: Unseen
boons.unseen.description: +6 to attack and defend, until its rounds run out or you are hurt.
boons.unseen.state.rounds.name: Rounds left
