creation.scoundrel.name: Build a scoundrel
creation.scoundrel.description: Place seven action dots, then choose a special ability and a vice.
creation.random.name: Random scoundrel
creation.random.description: The dice pick your dots, ability, vice and every detail you leave blank.

actions.create-scoundrel.name: Create a scoundrel
actions.create-scoundrel.params.random.name: Let the dice make every choice that follows
actions.create-scoundrel.params.alias.name: Alias
actions.create-scoundrel.params.alias.description: What the underworld calls you.
actions.create-scoundrel.params.look.name: Look
actions.create-scoundrel.params.look.description: What a witness would remember.
actions.create-scoundrel.params.heritage.name: Heritage
actions.create-scoundrel.params.heritage.description: Who your family are, and where from.
actions.create-scoundrel.params.background.name: Background
actions.create-scoundrel.params.background.description: Your living before the crew.
actions.create-scoundrel.params.friend.name: Close friend
actions.create-scoundrel.params.friend.description: Someone outside the crew who would help you.
actions.create-scoundrel.params.rival.name: Rival
actions.create-scoundrel.params.rival.description: Someone who would like to see you fall.
actions.create-scoundrel.params.purveyor.name: Vice purveyor
actions.create-scoundrel.params.purveyor.description: Where you go to shed stress, or to whom.
actions.create-scoundrel.steps.playbook.name: Playbook
actions.create-scoundrel.steps.playbook.prompt: Choose a playbook, or move on without one
actions.create-scoundrel.steps.playbook.description: >-
  A playbook places three of your seven dots and lists your abilities. Without one, you pick from
  all.
actions.create-scoundrel.steps.specialty.name: Best actions
actions.create-scoundrel.steps.specialty.prompt: What are you known for?
actions.create-scoundrel.steps.specialty.description: >-
  Give one action two dots and another one dot. Each dot is a die to roll.
actions.create-scoundrel.steps.dots.name: Other dots
actions.create-scoundrel.steps.dots.prompt: Place your other dots
actions.create-scoundrel.steps.dots.description: >-
  One for your heritage, one for your background, and the rest as you like. No action starts above
  two.
actions.create-scoundrel.steps.picks.name: Ability and vice
actions.create-scoundrel.steps.alias.name: Alias
actions.create-scoundrel.steps.build.name: Look
actions.create-scoundrel.steps.mark.name: Distinguishing mark
actions.create-scoundrel.steps.heritage.name: Heritage
actions.create-scoundrel.steps.background.name: Background
actions.create-scoundrel.steps.friend.name: Close friend
actions.create-scoundrel.steps.rival.name: Rival
actions.create-scoundrel.steps.purveyor.name: Vice purveyor

followUps.new-ability.name: Take a new ability
followUps.new-ability.description: Your playbook track is full.
followUps.insight-dot.name: Add an Insight dot
followUps.insight-dot.description: Your Insight track is full.
followUps.prowess-dot.name: Add a Prowess dot
followUps.prowess-dot.description: Your Prowess track is full.
followUps.resolve-dot.name: Add a Resolve dot
followUps.resolve-dot.description: Your Resolve track is full.

actions.playbook-advance.name: Take a new ability
actions.playbook-advance.description: Clears the playbook track for one more special ability.
actions.playbook-advance.steps.picks.name: New ability
actions.attribute-advance.name: Add an action dot
actions.attribute-advance.description: Clears an attribute's track for a dot in one of its actions.
actions.attribute-advance.params.attribute.name: Attribute
actions.attribute-advance.params.attribute.values.insight.name: Insight
actions.attribute-advance.params.attribute.values.prowess.name: Prowess
actions.attribute-advance.params.attribute.values.resolve.name: Resolve
actions.attribute-advance.steps.dot.name: New dot
actions.attribute-advance.steps.dot.prompt: Which action gains a dot?
actions.attribute-advance.results.advanced.name: Dot added
actions.attribute-advance.results.not-ready.name: That track has no advance to give
actions.end-session.name: End of session
actions.end-session.description: Each trigger is worth 1 xp, or 2 if it came up often.
actions.end-session.params.playbook.name: Met a challenge in your own style
actions.end-session.params.playbook.description: Your playbook's trigger, if you have one. 0 to 2.
actions.end-session.params.beliefs.name: Showed your beliefs, drives or roots
actions.end-session.params.beliefs.description: Heritage and background count. 0 to 2.
actions.end-session.params.struggles.name: Had trouble from vice or trauma
actions.end-session.params.struggles.description: Indulging counts only if you overdid it. 0 to 2.
actions.end-session.steps.payback.name: Payback
actions.end-session.steps.payback.prompt: Did you get payback this session?
actions.end-session.options.none.name: 'No'
actions.end-session.options.once.name: Once (1 xp)
actions.end-session.options.often.name: More than once (2 xp)
actions.end-session.steps.mark.name: Mark experience
actions.end-session.steps.mark.prompt: Mark your experience on any tracks
