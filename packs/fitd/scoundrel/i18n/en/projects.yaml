projects.clock-4.name: 4-segment project
projects.clock-6.name: 6-segment project
projects.clock-8.name: 8-segment project
projects.clock-12.name: 12-segment project
projects.invent.name: Invent a design
projects.invent.description: Filling the clock adds the design to your sheet.
projects.learn-ritual.name: Learn a ritual
projects.learn-ritual.description: Filling the clock adds the ritual to your sheet.
