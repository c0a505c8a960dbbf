claims.ancient-altar.name: Ancient altar
claims.ancient-altar.description: +1d to engage with an occult plan.
claims.ancient-tower.name: Ancient tower
claims.ancient-tower.description: +1d to Consort with arcane beings there.
claims.cell-block-control.name: Cell block control
claims.cell-block-control.description: Prison never gives a trauma.
claims.city-records.name: City records
claims.city-records.description: +1d to engage with a stealth plan.
claims.cover-identities.name: Cover identities
claims.cover-identities.description: +1d to engage with a deception or social plan.
claims.cover-operation.name: Cover operation
claims.cover-operation.description: Each score brings 2 less heat.
claims.covert-drops.name: Covert drops
claims.covert-drops.description: +2 coin from espionage or sabotage.
claims.envoy.name: Envoy
claims.envoy.description: +2 coin from a score for high-class clients.
claims.fighting-pits.name: Fighting pits
claims.fighting-pits.description: 'Each downtime, roll Tier for coin: the best die less your heat.'
claims.fixer.name: Fixer
claims.fixer.description: +2 coin from a score for lower-class clients.
claims.guard-payoff.name: Guard payoff
claims.guard-payoff.description: +1d on incarceration rolls.
claims.hardcase.name: Hardcase
claims.hardcase.description: A new Tier costs 2 less coin.
claims.infirmary.name: Infirmary
claims.infirmary.description: Members get +1d on recovery rolls.
claims.informants.name: Informants
claims.informants.description: Members get +1d to gather information for a score.
claims.interrogation-chamber.name: Interrogation chamber
claims.interrogation-chamber.description: +1d to Command or Sway there.
claims.local-graft.name: Local graft
claims.local-graft.description: +2 coin from a show of force or socializing.
claims.lookouts.name: Lookouts
claims.lookouts.description: +1d to Hunt or Survey on your turf.
claims.loyal-fence.name: Loyal fence
claims.loyal-fence.description: +2 coin from burglary or robbery.
claims.luxury-venue.name: Luxury venue
claims.luxury-venue.description: +1d to Consort or Sway there.
claims.offertory.name: Offertory
claims.offertory.description: >-
  +2 coin from occult operations: an acquisition, consecration or sacrifice.
claims.parole-influence.name: Parole influence
claims.parole-influence.description: Sentences are those of one wanted level lower.
claims.protection-racket.name: Protection racket
claims.protection-racket.description: >-
  Each downtime, roll Tier for coin: the best die less your heat.
claims.secret-pathways.name: Secret pathways
claims.secret-pathways.description: +1d to engage with a stealth plan.
claims.side-business.name: Side business
claims.side-business.description: 'Each downtime, roll Tier for coin: the best die less your heat.'
claims.smuggling.name: Smuggling
claims.smuggling.description: >-
  Members in prison can carry 2 load of gear or coin, or 4 if you take this twice.
claims.street-fence.name: Street fence
claims.street-fence.description: +2 coin from a score against lower-class targets.
claims.surplus-caches.name: Surplus caches
claims.surplus-caches.description: +2 coin from a sale or supply.
claims.tavern.name: Tavern
claims.tavern.description: +1d to Consort or Sway there.
claims.terrorized-citizens.name: Terrorized citizens
claims.terrorized-citizens.description: +2 coin from battle or extortion.
claims.training-rooms.name: Training rooms
claims.training-rooms.description: Gangs of one type that you choose get +1 scale.
claims.turf.name: Turf
claims.turf.description: Developing takes 1 less rep, down to 6.
claims.vice-den.name: Vice den
claims.vice-den.description: 'Each downtime, roll Tier for coin: the best die less your heat.'
claims.victim-trophies.name: Victim trophies
claims.victim-trophies.description: +1 rep from each score.
claims.warehouses.name: Warehouses
claims.warehouses.description: Members get +1d to acquire an asset.
