cohort-traits.fearsome.name: Fearsome
cohort-traits.fearsome.description: 'Edge: people are scared of them on sight.'
cohort-traits.independent.name: Independent
cohort-traits.independent.description: 'Edge: they use good sense without orders.'
cohort-traits.loyal.name: Loyal
cohort-traits.loyal.description: 'Edge: no bribe or threat will turn them.'
cohort-traits.tenacious.name: Tenacious
cohort-traits.tenacious.description: 'Edge: they see a job through.'
cohort-traits.principled.name: Principled
cohort-traits.principled.description: 'Flaw: there are lines they will not cross.'
cohort-traits.savage.name: Savage
cohort-traits.savage.description: 'Flaw: they hurt people more than the job needs.'
cohort-traits.unreliable.name: Unreliable
cohort-traits.unreliable.description: 'Flaw: sometimes they do not turn up.'
cohort-traits.wild.name: Wild
cohort-traits.wild.description: 'Flaw: they drink, brawl and talk too much.'
cohorts.gang.name: Gang
cohorts.gang.block: >-
  {has_self_gangType, select, true {*{self_gangType_name}{self_extraGangType, select, none {} other
  { and {self_extraGangType_name}}} · Quality {self_quality} · Scale {self_scale}{self_harm, select,
  1 { · Weakened} 2 { · Impaired} 3 { · Broken} 4 { · Dead} other {}}*} other {*Quality and scale
  equal your Tier*}}
cohorts.gang.choices.edges.name: Edge
cohorts.gang.choices.edges.prompt: Choose the cohort's edge
cohorts.gang.choices.flaws.name: Flaw
cohorts.gang.choices.flaws.prompt: Choose the cohort's flaw
cohorts.expert.name: Expert
cohorts.expert.block: >-
  {has_self_quality, select, true {*{has_self_expertType, select, true {{self_expertType}} other
  {Expert}}{has_self_extraType, select, true { and {self_extraType}} other {}} · Quality
  {self_quality}{self_harm, select, 1 { · Weakened} 2 { · Impaired} 3 { · Broken} 4 { · Dead} other
  {}}*} other {*One person, of quality Tier + 1*}}
cohorts.expert.state.expertType.name: Expertise
cohorts.expert.state.extraType.name: Second expertise
cohorts.expert.choices.edges.name: Edge
cohorts.expert.choices.edges.prompt: Choose the cohort's edge
cohorts.expert.choices.flaws.name: Flaw
cohorts.expert.choices.flaws.prompt: Choose the cohort's flaw
