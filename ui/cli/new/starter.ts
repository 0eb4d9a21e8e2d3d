/** What `questchart new` writes. `id` and `title` are already quoted as YAML needs. */
export const starterText = (
  id: string,
  title: string,
): string => `# A questchart world. Change anything: "play --watch" and "inspect" show each edit as you save it.
# In either, type "/reach attic" to skip ahead, or "help" for the author's other commands.
format: 1
id: ${id} # Saves and transcripts know the world by this.
title: ${title}
intro: The witch is out, and the spell in her book looks easy enough.
maxScore: 10
implicit: true # "put eye in cauldron" takes the eye first, and walking opens a door.

player:
  in: kitchen

# An exit is declared once, and works both ways.
rooms:
  kitchen:
    description: A cauldron hangs over the fire. A ladder leads up into the rafters.
    exits: { east: garden, up: attic }
    # Details can be examined, and nothing more.
    details:
      fire, ladder, rafters: Furred with a century of soot.
  garden:
    description: Nettles crowd round a green pond.
    details:
      nettles, pond: Best admired from here.
  attic:
    description: Something small and leathery has been moulting up here.

things:
  cauldron:
    in: kitchen
    scenery: true # It cannot be taken, and is not listed in the room.
    container: true
    accepts: ingredient # Only things of this kind go in.
    description: Black iron, and hot enough for any spell.
  book:
    in: kitchen
    text: '"TO FLY: bring a newt''s eye and a bat''s wing to the cauldron, and cast the spell."'
  eye:
    name: newt's eye
    kind: ingredient
    in: garden
  wing:
    name: bat's wing
    kind: ingredient
    in: attic

endings:
  flight:
    outcome: won
    text: You drift out of the window just as the witch comes up the path.

# Each puzzle is an XState statechart. It hears try.VERB before an action, and did.VERB after it.
puzzles:
  - id: spell
    initial: uncast
    states:
      uncast:
        on:
          # The first transition whose guard holds is the one taken.
          try.cast:
            - guard: { not: { inRoom: kitchen } }
              actions: { refuse: The spell needs the cauldron. }
            - guard: { all: [{ present: eye }, { present: wing }] }
              target: cast
              actions:
                - instead: The cauldron gulps, and your feet leave the floor.
                - award: 10
            - actions:
                # Any text can be a list, with parts that depend on a guard.
                refuse:
                  - The spell fizzles.
                  - { if: { not: { present: eye } }, then: The newt's eye is missing. }
                  - { if: { not: { present: wing } }, then: The bat's wing is missing. }
      cast:
        type: final
        entry: { end: flight }
`;

/** They win the starter, and reach all its transitions and messages on the way. */
export const STARTER_COMMANDS = [
  ...['read book', 'examine cauldron', 'examine fire', 'cast spell'],
  ...['east', 'examine pond', 'take eye', 'cast spell', 'west', 'cast spell'],
  ...['up', 'take wing', 'down', 'cast spell'],
];
