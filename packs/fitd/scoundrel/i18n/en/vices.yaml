vices.faith.name: Faith
vices.faith.description: Devotion to a god, a spirit or the dead.
vices.gambling.name: Gambling
vices.gambling.description: Cards, dice and wagers.
vices.luxury.name: Luxury
vices.luxury.description: Costly things, shown off.
vices.obligation.name: Obligation
vices.obligation.description: A family, cause or charity that you keep giving to.
vices.pleasure.name: Pleasure
vices.pleasure.description: Lovers, feasts, music and the stage.
vices.stupor.name: Stupor
vices.stupor.description: Drink, drugs or a beating, until you feel nothing.
vices.weird.name: Weird
vices.weird.description: Uncanny substances, rites and company.
