advantages.advantage.name: Advantage
advantages.advantage.description: Each free invocation gives +2 or a reroll without a fate point.
