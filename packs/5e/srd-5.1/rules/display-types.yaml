display:
  types:
    class:
      quantity: { hidden: true }
      fields:
        hitDie: { format: dice }
      state:
        level: { priority: 0, visibility: primary }
        startingClass: { priority: 1, visibility: background }
        hitDiceSpent: { priority: 2, visibility: background }
        rageSpent: { priority: 2, visibility: background }
        relentlessRageSpent: { priority: 2, visibility: background }
        bardicInspirationSpent: { priority: 2, visibility: background }
        channelDivinitySpent: { priority: 2, visibility: background }
        divineIntervention: { priority: 2, visibility: background }
        wildShapeSpent: { priority: 2, visibility: background }
        naturalRecoveryUsed: { priority: 2, visibility: background }
        secondWindUsed: { priority: 2, visibility: background }
        actionSurgeSpent: { priority: 2, visibility: background }
        indomitableSpent: { priority: 2, visibility: background }
        kiSpent: { priority: 2, visibility: background }
        wholenessUsed: { priority: 2, visibility: background }
        divineSenseSpent: { priority: 2, visibility: background }
        layOnHandsSpent: { priority: 2, visibility: background }
        cleansingTouchSpent: { priority: 2, visibility: background }
        holyNimbusUsed: { priority: 2, visibility: background }
        strokeOfLuckUsed: { priority: 2, visibility: background }
        sorceryPointsSpent: { priority: 2, visibility: background }
        arcanum6Used: { priority: 2, visibility: background }
        arcanum7Used: { priority: 2, visibility: background }
        arcanum8Used: { priority: 2, visibility: background }
        arcanum9Used: { priority: 2, visibility: background }
        eldritchMasterUsed: { priority: 2, visibility: background }
        darkOnesOwnLuckUsed: { priority: 2, visibility: background }
        hurlThroughHellUsed: { priority: 2, visibility: background }
        overchannelUses: { priority: 2, visibility: background }
        arcaneRecoveryUsed: { priority: 2, visibility: background }
        signatureSpell1Used: { priority: 2, visibility: background }
        signatureSpell2Used: { priority: 2, visibility: background }
    race:
      quantity: { hidden: true }
      fields:
        speed: { unit: ft }
    condition:
      quantity: { hidden: true }
      state:
        by: { visibility: background }
        magical: { visibility: background }
        sustained: { visibility: background, showWhen: self.sustained }
    background: { quantity: { hidden: true } }
    backgroundFeature: { quantity: { hidden: true } }
    draconicAncestry:
      quantity: { hidden: true }
      state:
        used: { visibility: background }
    feat: { quantity: { hidden: true } }
    feature:
      quantity: { hidden: true }
      state:
        fading: { hidden: true }
        # These are an ally's, who has the shared auras among their effects.
        bonus: { showWhen: has(self.appliedBy) }
        courage: { showWhen: has(self.appliedBy) }
        devotion: { showWhen: has(self.appliedBy) }
    fightingStyle: { quantity: { hidden: true } }
    improvement: { quantity: { hidden: true } }
    invocation:
      quantity: { hidden: true }
      state:
        used: { visibility: background }
    hunterTactic:
      quantity: { hidden: true }
      state:
        hitBy: { hidden: true }
    metamagic:
      quantity: { hidden: true }
      state:
        targets: { showWhen: size(self.targets) > 0 }
    language: { quantity: { hidden: true } }
    pactBoon: { quantity: { hidden: true } }
    subclass: { quantity: { hidden: true } }
    subrace: { quantity: { hidden: true } }
    trait:
      quantity: { hidden: true }
      state:
        used: { visibility: background }
        hellishRebukeUsed: { visibility: background }
        darknessUsed: { visibility: background }
