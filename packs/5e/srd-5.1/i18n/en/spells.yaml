spells.aid.name: Aid
spells.aid.description: >-
  Up to three creatures gain 5 current and maximum hit points, and 5 more per slot level above 2nd.
spells.aid.texts.material: white cloth
spells.bane.name: Bane
spells.bane.description: >-
  Up to three creatures that fail a Charisma save take 1d4 off their attack rolls and saves. One
  more target per slot level above 1st.
spells.bane.texts.material: blood
spells.barkskin.name: Barkskin
spells.barkskin.description: A willing creature's AC is at least 16.
spells.barkskin.texts.material: oak bark
spells.bless.name: Bless
spells.bless.description: >-
  Up to three creatures add 1d4 to their attack rolls and saves. One more target per slot level
  above 1st.
spells.bless.texts.material: holy water
spells.darkvision.name: Darkvision
spells.darkvision.description: A willing creature gains darkvision to 60 ft.
spells.darkvision.texts.material: dried carrot or an agate
spells.divine-favor.name: Divine Favor
spells.divine-favor.description: Your weapon hits deal 1d4 extra radiant damage.
spells.fly.name: Fly
spells.fly.description: >-
  A willing creature can fly 60 ft, and falls if still aloft at the end. One more target per slot
  level above 3rd.
spells.fly.texts.material: a wing feather
spells.haste.name: Haste
spells.haste.description: >-
  A willing creature gets double speed, +2 AC, advantage on Dexterity saves and an extra action each
  turn (one weapon attack, Dash, Disengage, Hide or Use an Object). Afterwards it loses a turn.
spells.haste.texts.material: licorice root
spells.hunters-mark.name: Hunter's Mark
spells.hunters-mark.description: >-
  Your weapon hits on one marked creature deal 1d6 extra damage, and you have advantage on
  Perception and Survival checks to find it. When it drops, a bonus action moves the mark. Lasts 8
  hours from a 3rd-level slot and 24 from a 5th. Switch it off while you attack anything else.
spells.longstrider.name: Longstrider
spells.longstrider.description: >-
  A creature gains 10 ft of speed. One more target per slot level above 1st.
spells.longstrider.texts.material: dirt
spells.mage-armor.name: Mage Armor
spells.mage-armor.description: >-
  An unarmored, willing creature's AC becomes 13 + Dexterity modifier. Putting on armor ends it.
spells.mage-armor.texts.material: cured leather
spells.shield-of-faith.name: Shield of Faith
spells.shield-of-faith.description: One creature gains +2 AC.
spells.shield-of-faith.texts.material: a scrap of scripture
