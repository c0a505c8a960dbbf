magic-items.weapon-plus-one.name: '{base} +1'
magic-items.weapon-plus-one.description: +1 to hit and to damage.
magic-items.weapon-plus-one.block: '*Magic weapon* · Uncommon'
magic-items.armor-plus-one.name: '{base} +1'
magic-items.armor-plus-one.description: +1 AC while worn.
magic-items.armor-plus-one.block: '*Magic armor* · Rare'
magic-items.shield-plus-one.name: '{base} +1'
magic-items.shield-plus-one.description: A further +1 AC while held.
magic-items.shield-plus-one.block: '*Magic shield* · Uncommon'
magic-items.weapon-plus-two.name: '{base} +2'
magic-items.weapon-plus-two.description: +2 to hit and to damage.
magic-items.weapon-plus-two.block: '*Magic weapon* · Rare'
magic-items.armor-plus-two.name: '{base} +2'
magic-items.armor-plus-two.description: +2 AC while worn.
magic-items.armor-plus-two.block: '*Magic armor* · Very rare'
magic-items.shield-plus-two.name: '{base} +2'
magic-items.shield-plus-two.description: A further +2 AC while held.
magic-items.shield-plus-two.block: '*Magic shield* · Rare'
magic-items.weapon-plus-three.name: '{base} +3'
magic-items.weapon-plus-three.description: +3 to hit and to damage.
magic-items.weapon-plus-three.block: '*Magic weapon* · Very rare'
magic-items.armor-plus-three.name: '{base} +3'
magic-items.armor-plus-three.description: +3 AC while worn.
magic-items.armor-plus-three.block: '*Magic armor* · Legendary'
magic-items.shield-plus-three.name: '{base} +3'
magic-items.shield-plus-three.description: A further +3 AC while held.
magic-items.shield-plus-three.block: '*Magic shield* · Very rare'
magic-items.flame-tongue.name: Flame Tongue {base}
magic-items.flame-tongue.description: >-
  A bonus action lights or quenches the blade. Alight, its hits deal 2d6 extra fire damage and it
  sheds bright light to 40 ft, dim to 80 ft. Dropping or sheathing it puts it out.
magic-items.flame-tongue.block: '*Magic sword* · Rare · Needs attunement'
magic-items.flame-tongue.state.ignited.name: Alight
magic-items.gauntlets-of-ogre-power.name: Gauntlets of Ogre Power
magic-items.gauntlets-of-ogre-power.description: While worn, they raise a lower Strength to 19.
magic-items.bag-of-holding.name: Bag of Holding
magic-items.bag-of-holding.description: >-
  Holds 500 lb or 64 cubic feet, yet always weighs 15 lb. Taking something out is an action. Mark
  what is inside as stowed.
magic-items.potion-of-healing.name: Potion of Healing
magic-items.potion-of-healing.description: >-
  Drinking it is an action and restores 2d4 + 2 hit points.
magic-items.potion-of-greater-healing.name: Potion of Greater Healing
magic-items.potion-of-greater-healing.description: >-
  Drinking it is an action and restores 4d4 + 4 hit points.
magic-items.potion-of-superior-healing.name: Potion of Superior Healing
magic-items.potion-of-superior-healing.description: >-
  Drinking it is an action and restores 8d4 + 8 hit points.
magic-items.potion-of-supreme-healing.name: Potion of Supreme Healing
magic-items.potion-of-supreme-healing.description: >-
  Drinking it is an action and restores 10d4 + 20 hit points.
