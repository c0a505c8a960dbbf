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
        bewitchingWhispersUsed: { priority: 2, visibility: background }
        dreadfulWordUsed: { priority: 2, visibility: background }
        minionsOfChaosUsed: { priority: 2, visibility: background }
        mireTheMindUsed: { priority: 2, visibility: background }
        sculptorOfFleshUsed: { priority: 2, visibility: background }
        signOfIllOmenUsed: { priority: 2, visibility: background }
        thiefOfFiveFatesUsed: { priority: 2, visibility: background }
        overchannelUses: { priority: 2, visibility: background }
        arcaneRecoveryUsed: { priority: 2, visibility: background }
        signatureSpell1Used: { priority: 2, visibility: background }
        signatureSpell2Used: { priority: 2, visibility: background }
    race:
      quantity: { hidden: true }
      state:
        hellishRebukeUsed: { visibility: background }
        darknessUsed: { visibility: background }
        relentlessEnduranceUsed: { visibility: background }
      fields:
        speed: { unit: ft }
    condition:
      quantity: { hidden: true }
      state:
        by: { visibility: background }
        magical: { visibility: background }
    background: { quantity: { hidden: true } }
    backgroundFeature: { quantity: { hidden: true } }
    draconicAncestry: { quantity: { hidden: true } }
    feat: { quantity: { hidden: true } }
    feature: { quantity: { hidden: true } }
    fightingStyle: { quantity: { hidden: true } }
    improvement: { quantity: { hidden: true } }
    invocation: { quantity: { hidden: true } }
    language: { quantity: { hidden: true } }
    pactBoon: { quantity: { hidden: true } }
    subclass: { quantity: { hidden: true } }
    subrace: { quantity: { hidden: true } }
    trait: { quantity: { hidden: true } }
