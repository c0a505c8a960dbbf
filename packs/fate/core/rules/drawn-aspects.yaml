# The tables are written here, not with the pack's text, because what is drawn is saved as the
# player's own words.
actions:
  - id: draw-aspects
    available: false
    steps:
      - id: given
        kind: roll
        sheet: proposed
        when: identity.name == ''
        parts: [{ dice: 1d20 }]
      - id: family
        kind: roll
        sheet: proposed
        when: identity.name == ''
        parts: [{ dice: 1d20 }]
      - id: highConcept
        kind: roll
        sheet: proposed
        when: aspects.highConcept == ''
        parts: [{ dice: 1d3 }]
      - id: trouble
        kind: roll
        sheet: proposed
        when: aspects.trouble == ''
        parts: [{ dice: 1d20 }]
      - id: phase1
        kind: roll
        sheet: proposed
        when: aspects.phase1 == ''
        parts: [{ dice: 1d20 }]
      - id: phase2
        kind: roll
        sheet: proposed
        when: aspects.phase2 == ''
        parts: [{ dice: 1d20 }]
      - id: phase3
        kind: roll
        sheet: proposed
        when: aspects.phase3 == ''
        parts: [{ dice: 1d20 }]
      - id: write
        kind: changes
        sheet: proposed
        changes:
          - type: set
            when: has(steps.given)
            field: identity.name
            value: >-
              [
                'Ada', 'Anselm', 'Bao', 'Calla', 'Dario', 'Edda', 'Farid', 'Greta', 'Hollis',
                'Imani', 'Jun', 'Kasimir', 'Leda', 'Mateo', 'Nkechi', 'Oriel', 'Priya', 'Rafe',
                'Sunniva', 'Tobias'
              ][steps.given.total - 1] + ' ' + [
                'Abara', 'Brandt', 'Castell', 'Dunmore', 'Esposito', 'Farrow', 'Galloway', 'Hakimi',
                'Ives', 'Jarrah', 'Kovac', 'Lindqvist', 'Marsh', 'Nakamura', 'Okoro', 'Pell',
                'Quill', 'Rourke', 'Sandoval', 'Thorne'
              ][steps.family.total - 1]
          # Three for each skill, in order, so that the concept suits the character's best one.
          - type: set
            when: has(steps.highConcept)
            field: aspects.highConcept
            value: >-
              [
                'Rooftop Courier Who Never Asks', 'Last Acrobat of a Vanished Circus',
                'Champion Runner, Stripped of the Title',
                'Locksmith After Hours', 'Thief of Things Already Stolen',
                'Retired Safecracker, Allegedly',
                'Fixer With a Cousin in Every Port', 'Innkeeper Who Hears Everything',
                'Spymaster Without a Country',
                'Inventor Ahead of the Times', 'Mender of Hopeless Machines',
                'Siege Engineer Turned Toymaker',
                'Impostor in Too Deep', 'Actor Who Never Left the Role',
                'Fortune-Teller, Right Once',
                'Best Getaway Driver Still Breathing', 'Caravan Boss of the Bad Roads',
                'Smuggler With a Fast, Ugly Ride',
                'Confessor to the Wicked', 'Go-Between Both Sides Trust',
                'Card Player Who Reads Faces',
                'Duelist for Lost Causes', 'Bodyguard Who Outlived the Client',
                'Pit Fighter With a Code',
                'Detective Thrown Off the Case', 'Auditor the Powerful Dread',
                'Finder of Missing Persons',
                'Keeper of a Banned Library', 'Field Surgeon Without a License',
                'Scholar Laughed Out of the Academy',
                'Scout Who Saw Too Much', 'Sleepless Captain of the Night Watch',
                'Tracker of the Borderlands',
                'Gentle Giant of the Docks', 'Sole Survivor of the Deep Mine',
                'Farmhand Built Like a Gatepost',
                'Debt Collector With a Conscience', 'Firebrand of the Lower Town',
                'Satirist Banished Three Times',
                'Envoy of a Very Small Nation', 'Singer Welcome at Any Table',
                'Preacher of Second Chances',
                'Runaway Heir to a Dirty Fortune', 'Merchant Who Bets on Long Shots',
                'Patron of Doomed Expeditions',
                'Sharpshooter From the Losing Side', 'Poacher Turned Warden',
                'Sideshow Deadeye Wanted for Real',
                'Assassin Who Refused One Job', 'Servant Nobody Remembers', 'Professional Stowaway',
                'Last Sworn of a Broken Order', 'Judge Who Could Not Be Bought',
                'Pilgrim on an Endless Road'
              ][steps.highConcept.total - 1 + 3 * indexOf(keysOf('skill'),
                sortList(keysOf('skill'), -fieldOf('skills.{skill}', x))[0])]
          - type: set
            when: has(steps.trouble)
            field: aspects.trouble
            value: >-
              [
                'I Owe the Wrong People', 'Never Could Refuse a Dare',
                'My Face Is on a Wanted Notice', 'A Soft Touch for Any Sad Story',
                'My Family Keeps Finding Me', 'Must Have the Last Word',
                'One More Drink Won’t Hurt', 'An Oath I Should Not Have Sworn',
                'My Old Partner Knows Everything', 'Closed Doors Are an Insult',
                'Too Proud to Ask for Help', 'Living Under a Borrowed Name',
                'Honest at the Worst Moments', 'My Rival Is Always a Step Ahead',
                'Money Burns Through My Pockets', 'Someone Has to Tell the Boss No',
                'Still in Love With the Enemy', 'A Temper Like Dry Tinder',
                'The Stories About Me Are Exaggerated', 'I Left Someone Behind'
              ][steps.trouble.total - 1]
          - type: set
            when: has(steps.phase1)
            field: aspects.phase1
            value: >-
              [
                'I Walked Out of the Great Fire', 'Raised on the Road',
                'My Teacher’s Unfinished Work', 'The Village That Calls Me a Hero',
                'I Know What Sank the Meridian', 'Three Winters in a Cell',
                'A Map Nobody Else Believes', 'Deserter With Good Reasons',
                'The Key I Was Told Never to Use', 'Once Saved a Ruler’s Life',
                'Learned Everything the Hard Way', 'My Mother’s Battered Compass',
                'First Across the Waste', 'I Broke the Siege With a Bluff',
                'Left for Dead, and Annoyed About It', 'Apprenticed to a Fraud',
                'The Scar Is a Long Story', 'Born Above a Gambling Den',
                'I Carried the Message That Ended the War', 'Exiled for Being Right'
              ][steps.phase1.total - 1]
          - type: set
            when: has(steps.phase2)
            field: aspects.phase2
            value: >-
              [
                'I Always Come Back for My Friends', 'We Never Speak of the Wedding',
                'A Life Debt, Cheerfully Unpaid', 'The Voice of Reason, Usually Ignored',
                'Somebody Has to Carry the Rope', 'Rivals First, Friends Second',
                'I Vouch for Them, Heaven Help Me', 'Keeper of Other People’s Secrets',
                'Two Knocks Means Run', 'First Through the Door',
                'I Took the Blame and Would Again', 'Nobody Eats Alone on My Watch',
                'Always Arrives in the Nick of Time', 'We Met on Opposite Sides',
                'The Distraction Is My Specialty', 'I Can Explain Everything',
                'Teacher to an Unwilling Student', 'Half of a Famous Double Act',
                'Trusts Slowly, Then Completely', 'Patching Up Fools Since Childhood'
              ][steps.phase2.total - 1]
          - type: set
            when: has(steps.phase3)
            field: aspects.phase3
            value: >-
              [
                'Always Know Where the Exits Are', 'A Promise Is a Promise',
                'There Is a Tool for That in My Coat', 'Calmest When It All Goes Wrong',
                'Bullies Make Me Reckless', 'Animals Like Me Better Than People Do',
                'I Never Forget a Face', 'Rules Are Opening Offers',
                'Dressed for a Better Occasion', 'Measure Twice, Then Jump', 'Luck Owes Me One',
                'Easily Underestimated', 'I Collect Favors, Not Coins',
                'If It’s Broken, It’s Interesting', 'A Proverb for Every Disaster',
                'Sleeps With One Eye Open', 'Manners Cost Nothing', 'No Such Thing as a Lost Cause',
                'I Have a Plan, More or Less', 'Home Is Whoever I’m With'
              ][steps.phase3.total - 1]
