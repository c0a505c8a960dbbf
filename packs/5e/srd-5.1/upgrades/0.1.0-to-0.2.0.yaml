pack: 5e-srd-5.1
from: 0.1.0
to: 0.2.0
steps:
  # A daily use is saved with the trait or invocation that has it.
  - { op: moveState, type: race, grant: traits.infernal-legacy, from: darknessUsed }
  - { op: moveState, type: race, grant: traits.infernal-legacy, from: hellishRebukeUsed }
  - op: moveState
    type: race
    grant: traits.relentless-endurance
    from: relentlessEnduranceUsed
    to: used
  - op: moveState
    type: class
    owner: features.warlock.eldritch-invocations
    choice: invocations
    option: invocations.bewitching-whispers
    from: bewitchingWhispersUsed
    to: used
  - op: moveState
    type: class
    owner: features.warlock.eldritch-invocations
    choice: invocations
    option: invocations.dreadful-word
    from: dreadfulWordUsed
    to: used
  - op: moveState
    type: class
    owner: features.warlock.eldritch-invocations
    choice: invocations
    option: invocations.minions-of-chaos
    from: minionsOfChaosUsed
    to: used
  - op: moveState
    type: class
    owner: features.warlock.eldritch-invocations
    choice: invocations
    option: invocations.mire-the-mind
    from: mireTheMindUsed
    to: used
  - op: moveState
    type: class
    owner: features.warlock.eldritch-invocations
    choice: invocations
    option: invocations.sculptor-of-flesh
    from: sculptorOfFleshUsed
    to: used
  - op: moveState
    type: class
    owner: features.warlock.eldritch-invocations
    choice: invocations
    option: invocations.sign-of-ill-omen
    from: signOfIllOmenUsed
    to: used
  - op: moveState
    type: class
    owner: features.warlock.eldritch-invocations
    choice: invocations
    option: invocations.thief-of-five-fates
    from: thiefOfFiveFatesUsed
    to: used
  # Corrected identifiers.
  - op: renameContent
    from: monsters.deep-gnome-svirfneblin.gnome-cunning
    to: monsters.deep-gnome.gnome-cunning
  - op: renameContent
    from: monsters.deep-gnome-svirfneblin.innate-spellcasting
    to: monsters.deep-gnome.innate-spellcasting
  - op: renameContent
    from: monsters.deep-gnome-svirfneblin.poisoned-dart
    to: monsters.deep-gnome.poisoned-dart
  - op: renameContent
    from: monsters.deep-gnome-svirfneblin.war-pick
    to: monsters.deep-gnome.war-pick
  - { op: renameContent, from: monsters.deep-gnome-svirfneblin, to: monsters.deep-gnome }
  - { op: renameContent, from: monsters.goblin.nimble-escape, to: traits.nimble-escape }
