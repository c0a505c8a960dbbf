id: skills.botany
type: skill
fields: { tier: trained }
