id: scrolls.unclean.lucy-fires-levitation
type: scroll
fields:
  kind: unclean
  price: 50
  duration: 1d10
  durationUnit: rounds
  durationAddsPresence: true
