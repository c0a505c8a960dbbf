creation.crew.name: Found a crew
creation.crew.description: Start at Tier 0 with 2 coin, four upgrade boxes and a crew ability.
creation.random.name: Random crew
creation.random.description: The dice pick your upgrades, ability and every detail you leave blank.

actions.create-crew.name: Create a crew
actions.create-crew.params.random.name: Let the dice make every choice that follows
actions.create-crew.params.reputation.name: Reputation
actions.create-crew.params.reputation.description: One word, such as daring, brutal or subtle.
actions.create-crew.params.lair.name: Lair
actions.create-crew.params.lair.description: Somewhere modest or abandoned.
actions.create-crew.params.huntingGrounds.name: Hunting grounds
actions.create-crew.params.huntingGrounds.description: The few streets where you usually work.
actions.create-crew.params.contact.name: Favorite contact
actions.create-crew.params.contact.description: An old ally of the whole crew.
actions.create-crew.steps.type.name: Crew type
actions.create-crew.steps.type.prompt: Choose a crew type, or go without one
actions.create-crew.steps.type.description: >-
  A type marks two upgrade boxes and lists your abilities. Without one, you pick from all.
actions.create-crew.steps.cohort.name: Cohort
actions.create-crew.steps.cohort.prompt: >-
  Does anyone work for you? A cohort takes two of your upgrade boxes.
actions.create-crew.options.none.name: Nobody yet
actions.create-crew.options.none.description: Keep the boxes for the lair, training and gear.
actions.create-crew.options.gang.name: A gang
actions.create-crew.options.gang.description: It grows in size and quality with your Tier.
actions.create-crew.options.expert.name: An expert
actions.create-crew.options.expert.description: One person, a quality level above your Tier.
actions.create-crew.steps.boxes.name: Starting upgrades
actions.create-crew.steps.boxes.prompt: Mark your starting upgrades
actions.create-crew.steps.boxes.description: >-
  Most take one box. Mastery, Hardened and Composed do nothing until all theirs are marked.
actions.create-crew.steps.picks.name: Ability and operation
actions.create-crew.steps.reputation.name: Reputation
actions.create-crew.steps.lair.name: Lair
actions.create-crew.steps.grounds.name: Hunting grounds
actions.create-crew.steps.contact.name: Favorite contact

followUps.advance.name: Take a crew advance
followUps.advance.description: The crew's experience track is full.
followUps.develop.name: Develop the crew
followUps.develop.description: Your rep is full.

actions.crew-advance.name: Crew advance
actions.crew-advance.description: >-
  Clears the track for an ability or two upgrade boxes. Each member stashes Tier + 2.
actions.crew-advance.participants.member.name: Members
actions.crew-advance.steps.reward.name: Advance
actions.crew-advance.steps.reward.prompt: What does the crew gain?
actions.crew-advance.options.ability.name: A crew ability
actions.crew-advance.options.ability.description: A new rule that helps every member.
actions.crew-advance.options.upgrades.name: Two upgrade boxes
actions.crew-advance.options.upgrades.description: >-
  For the lair, training, gear or a special upgrade.
actions.crew-advance.options.gang.name: A new gang
actions.crew-advance.options.gang.description: It grows in size and quality with your Tier.
actions.crew-advance.options.expert.name: A new expert
actions.crew-advance.options.expert.description: One person, a quality level above your Tier.
actions.crew-advance.options.second-type.name: A second type for a cohort
actions.crew-advance.options.second-type.description: >-
  It rolls its full quality for another kind of work.
actions.crew-advance.steps.boxes.name: Upgrades
actions.crew-advance.steps.boxes.prompt: Mark two upgrade boxes
actions.crew-advance.steps.veteran.name: Cohort
actions.crew-advance.steps.veteran.prompt: Which cohort learns a second type?
actions.crew-advance.steps.picks.name: New picks
actions.crew-advance.results.advanced.name: The crew advances
actions.develop.name: Develop
actions.develop.description: >-
  Clears your rep. A weak hold becomes strong, and a strong one buys the next Tier.
actions.develop.params.pooled.name: Coin that members put in
actions.develop.params.pooled.description: They take it off their own sheets.
actions.develop.results.firmer.name: Your hold is strong
actions.develop.results.risen.name: The crew rises a Tier
actions.lose-hold.name: Lose hold
actions.lose-hold.description: A strong hold becomes weak, and a weak one costs a Tier.
actions.lose-hold.results.weakened.name: Your hold is weak
actions.lose-hold.results.fallen.name: The crew drops a Tier
actions.lose-hold.results.threatened.name: Your lair is under threat
actions.end-session.name: End of session
actions.end-session.description: Each trigger is worth 1 xp, or 2 if it came up often.
actions.end-session.params.operation.name: Pulled off your kind of operation
actions.end-session.params.challenge.name: Took on something above your station
actions.end-session.params.reputation.name: Built on your reputation
actions.end-session.params.nature.name: Showed what drives or divides the crew
actions.end-session.results.marked.name: Experience marked
