fields.reputation.name: Reputation
fields.lair.name: Lair
fields.lair.lost.name: Lair lost
fields.lair.lost.description: Until you have a lair again, only prison claims work.
fields.huntingGrounds.name: Hunting grounds
fields.huntingGrounds.description: >-
  Your favored operation here gets +1d to gather information, and a free downtime activity to
  prepare.
fields.tier.name: Tier
fields.tier.description: The crew's wealth and reach. It sets the quality of your gear and cohorts.
fields.hold.name: Hold
fields.hold.description: How firmly you sit at your Tier. Only a strong hold can rise.
fields.hold.values.strong.name: Strong
fields.hold.values.weak.name: Weak
fields.rep.current.name: Rep
fields.rep.current.description: A full track lets the crew develop.
fields.rep.max.name: Rep to develop
fields.rep.turf.name: Turf
fields.rep.turf.description: Each takes 1 off the rep needed to develop.
fields.heat.current.name: Heat
fields.heat.current.description: At 9 it becomes a wanted level, and the excess stays.
fields.heat.max.name: Heat boxes
fields.wanted.current.name: Wanted
fields.wanted.current.description: Only someone going to prison lowers it.
fields.wanted.max.name: Wanted boxes
fields.coin.current.name: Coin
fields.coin.max.name: Coin the lair can hold
fields.xp.current.name: Crew xp
fields.xp.max.name: Xp for an advance
fields.advances.abilities.name: Advances spent on abilities
fields.advances.upgrades.name: Advances spent on upgrades
fields.develop.cost.name: Coin for the next Tier
fields.war.holdLost.name: 'At war: hold is one lower'
fields.war.holdLost.description: >-
  A strong hold counts as weak. A weak one costs a Tier until the war ends.
fields.members.downtime.name: Activities each
fields.members.downtime.description: Every further one costs 1 coin or 1 rep.

fields.upgrades.unspent.name: Upgrade boxes to mark
fields.upgrades.lair.carriage.name: Carriage
fields.upgrades.lair.carriage.description: >-
  A carriage, team and stable. The second box adds armor and speed.
fields.upgrades.lair.boat.name: Boat
fields.upgrades.lair.boat.description: >-
  A boat and its dock. The second box adds armor and cargo room.
fields.upgrades.lair.secure.name: Secure lair
fields.upgrades.lair.secure.description: >-
  Locks, alarms and traps. The second box keeps out spirits too.
fields.upgrades.lair.vault.name: Vault
fields.upgrades.lair.vault.description: >-
  Holds 8 coin, or 16 with the second box. It doubles as a cell.
fields.upgrades.lair.hidden.name: Hidden lair
fields.upgrades.lair.hidden.description: Nobody knows where it is.
fields.upgrades.lair.quarters.name: Quarters
fields.upgrades.lair.quarters.description: Members can sleep safely in the lair.
fields.upgrades.lair.workshop.name: Workshop
fields.upgrades.lair.workshop.description: +1 quality when crafting, and a place for projects.
fields.upgrades.training.insight.name: Insight training
fields.upgrades.training.insight.description: Training Insight marks 2 xp.
fields.upgrades.training.prowess.name: Prowess training
fields.upgrades.training.prowess.description: Training Prowess marks 2 xp.
fields.upgrades.training.resolve.name: Resolve training
fields.upgrades.training.resolve.description: Training Resolve marks 2 xp.
fields.upgrades.training.personal.name: Playbook training
fields.upgrades.training.personal.description: Training the playbook track marks 2 xp.
fields.upgrades.training.mastery.name: Mastery
fields.upgrades.training.mastery.description: With all four boxes, members can raise an action to 4.
fields.upgrades.quality.documents.name: Documents
fields.upgrades.quality.documents.description: +1 quality for members' papers.
fields.upgrades.quality.gear.name: Gear
fields.upgrades.quality.gear.description: +1 quality for burglary and climbing gear.
fields.upgrades.quality.implements.name: Implements
fields.upgrades.quality.implements.description: +1 quality for arcane implements.
fields.upgrades.quality.supplies.name: Supplies
fields.upgrades.quality.supplies.description: +1 quality for subterfuge supplies.
fields.upgrades.quality.tools.name: Tools
fields.upgrades.quality.tools.description: +1 quality for demolition and tinkering tools.
fields.upgrades.quality.weapons.name: Weapons
fields.upgrades.quality.weapons.description: +1 quality for members' weapons.
fields.upgrades.rigging.name: Rigging
fields.upgrades.rigging.description: Members carry 2 load free, from two kinds of gear.
fields.upgrades.prisonContacts.name: Prison contacts
fields.upgrades.prisonContacts.description: Your Tier counts as 1 higher in prison.
fields.upgrades.undergroundMaps.name: Underground maps
fields.upgrades.undergroundMaps.description: Free passage through tunnels, canals and cellars.
fields.upgrades.camouflage.name: Camouflage
fields.upgrades.camouflage.description: Your vehicles go unnoticed while they stand still.
fields.upgrades.elite.adepts.name: Elite adepts
fields.upgrades.elite.adepts.description: Your adepts roll +1d.
fields.upgrades.elite.rooks.name: Elite rooks
fields.upgrades.elite.rooks.description: Your rooks roll +1d.
fields.upgrades.elite.rovers.name: Elite rovers
fields.upgrades.elite.rovers.description: Your rovers roll +1d.
fields.upgrades.elite.skulks.name: Elite skulks
fields.upgrades.elite.skulks.description: Your skulks roll +1d.
fields.upgrades.elite.thugs.name: Elite thugs
fields.upgrades.elite.thugs.description: Your thugs roll +1d.
fields.upgrades.hardened.name: Hardened
fields.upgrades.hardened.description: With all three boxes, members gain a trauma box.
fields.upgrades.composed.name: Composed
fields.upgrades.composed.description: With all three boxes, members gain a stress box.
fields.rigging.kinds.name: Rigged for
fields.quality.documents.name: Quality of documents
fields.quality.gear.name: Quality of gear
fields.quality.implements.name: Quality of implements
fields.quality.supplies.name: Quality of supplies
fields.quality.tools.name: Quality of tools
fields.quality.weapons.name: Quality of weapons
