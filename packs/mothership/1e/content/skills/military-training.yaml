id: skills.military-training
type: skill
fields: { tier: trained }
