families:
  attribute: [insight, prowess, resolve]
  insightAction: [hunt, study, survey, tinker]
  prowessAction: [finesse, prowl, skirmish, wreck]
  resolveAction: [attune, command, consort, sway]

tags:
  - rating.insight.hunt
  - rating.insight.study
  - rating.insight.survey
  - rating.insight.tinker
  - rating.prowess.finesse
  - rating.prowess.prowl
  - rating.prowess.skirmish
  - rating.prowess.wreck
  - rating.resolve.attune
  - rating.resolve.command
  - rating.resolve.consort
  - rating.resolve.sway
  - attribute

fields:
  # A file saves only the dots the player placed. Playbook and crew dots arrive as effects.
  # Written out because the schema allows no family placeholder in a tag.
  ratings.hunt:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.insight },
      tags: [rating, rating.insight, rating.insight.hunt] }
  ratings.study:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.insight },
      tags: [rating, rating.insight, rating.insight.study] }
  ratings.survey:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.insight },
      tags: [rating, rating.insight, rating.insight.survey] }
  ratings.tinker:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.insight },
      tags: [rating, rating.insight, rating.insight.tinker] }
  ratings.finesse:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.prowess },
      tags: [rating, rating.prowess, rating.prowess.finesse] }
  ratings.prowl:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.prowess },
      tags: [rating, rating.prowess, rating.prowess.prowl] }
  ratings.skirmish:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.prowess },
      tags: [rating, rating.prowess, rating.prowess.skirmish] }
  ratings.wreck:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.prowess },
      tags: [rating, rating.prowess, rating.prowess.wreck] }
  ratings.attune:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.resolve },
      tags: [rating, rating.resolve, rating.resolve.attune] }
  ratings.command:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.resolve },
      tags: [rating, rating.resolve, rating.resolve.command] }
  ratings.consort:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.resolve },
      tags: [rating, rating.resolve, rating.resolve.consort] }
  ratings.sway:
    { type: integer, input: true, default: 0, min: 0, max: 5, limits: { max: ratings.cap.resolve },
      tags: [rating, rating.resolve, rating.resolve.sway] }

  'attributes.{attribute}':
    type: integer
    formula: "sumFields(min(f.value, 1), 'rating.{attribute}' in f.tags)"
    tags: [attribute]

  ratings.max:
    type: integer
    formula: '(has(links.crew) ? links.crew.upgrades.mastery : crew.mastery) ? 4 : 3'
  'ratings.cap.{attribute}': { type: integer, formula: ratings.max }
  ratings.total: { type: integer, formula: "sumFields(f.value, 'rating' in f.tags)" }
  ratings.highest: { type: integer, formula: "maxFields(f.value, 'rating' in f.tags)" }

  xp.playbook: { type: integer, input: true, default: 0, min: 0, max: xp.max.playbook }
  'xp.{attribute}': { type: integer, input: true, default: 0, min: 0, max: xp.max.attribute }
  xp.max.playbook: { type: integer, formula: 8 }
  xp.max.attribute: { type: integer, formula: 6 }
  advances.playbook: { type: integer, input: true, default: 0, min: 0 }

constraints:
  - id: creation-dots
    check: ratings.total == 7 || !character.creating
    data: { dots: 7, placed: ratings.total }
  - id: creation-rating-limit
    check: ratings.highest < 3 || !character.creating
    data: { limit: 2 }
