id: invocations.voice-of-the-chain-master
type: invocation
prerequisites:
  - { id: boon, when: '@pact-boons.chain in warlock.boons' }
