advantages.advantage.name: Advantage
advantages.advantage.description: Each free invocation gives +2 or a reroll without a fate point.
advantages.taken-out.name: Taken out
advantages.taken-out.description: A hit that you didn’t absorb has put you out of the conflict.
