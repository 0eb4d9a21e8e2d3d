# The Lighthouse. This file gives the whole story away: play it first.
# Comments that begin "Technique" point out something to copy.
format: 1
id: lighthouse
title: The Lighthouse
about: Relight the lamp before the mail boat meets the reef.
intro: >-
  November, 1926. One letter was left in your bag, for the keeper of Candle Skerry, and you thought that you
  could beat the tide. You were halfway over the causeway when the great light turned yellow, shrank, and went
  out. The mail boat Kittiwake is due tonight with forty aboard, and nothing else tells her where the reef is.
maxScore: 100

player:
  in: slipway
  facing: east
  description: Eleven years a postman, and never once late. Wet to the waist.

# Technique: details are scenery that can only be examined. These ones are in every room.
details:
  sea, water, waves, tide, surf, spray, foam: You can hear it from every inch of the island.
  wind, gale, storm, weather, sky, clouds, moon, moonlight, night:
    if: { inState: boat.safe }
    then: The night has blown itself out, and is pretending that nothing happened.
    else: A full gale, with a moon tumbling about in it.
  tower, lighthouse, light:
    # Technique: any text can depend on a condition, such as the state of a puzzle.
    if: { inState: lamp.burning }
    then: Ninety feet of granite, doing what it was built for.
    else: Ninety feet of granite, and not a spark at the top.
  reef, harrows: They call it the Harrows. It is half a mile long, and mostly teeth.
  mail boat, kittiwake, steamer, ship:
    if: { inState: boat.safe }
    then: Rusty, stout and all in one piece.
    else: She is out there, looking for a light.
  ground, floor, walls, ceiling, roof, rock, granite, island, skerry: Everything here was made to outlast weather.

rooms:
  # The shore
  slipway:
    description: >-
      Weedy stones climb out of the sea towards a cottage, and the dark tower behind it. A jetty lies on one
      hand and a beach on the other. The causeway has gone under.
    exits:
      # Technique: a door is declared once, and works both ways.
      east: yard
      north: jetty
      south: beach
      # Technique: an exit that is only a message.
      west:
        message: The causeway is six feet under until morning. There is nobody to fetch. There is you.
    details:
      weedy stones, weed, slipway: Something heavy has been rolled over the weed lately, more than once.
      cottage: Low, white, and holding on to the tower with both hands.
      causeway: A line of slightly angrier water.
      jetty, beach: A few steps would take you there.

  jetty:
    description:
      if: { inState: boat.safe }
      then: The sun is up, and the Kittiwake lies at the bollards. Her passengers line the rail, staring at the reef.
      else: Black planks run out between two bollards. Beyond them the reef grins, white, and shuts, and grins again.
    details:
      black planks, bollards, jetty: Worn smooth by the mail boat, every Friday for thirty years.
      passengers, rail, sun:
        if: { inState: boat.safe }
        then: All very pale this morning, and all very welcome.
        else: Not before morning, and perhaps not then.

  beach:
    description: >-
      Shingle roars in the backwash. Above it stand a tarred boathouse and a handcart, parked neatly, as if
      someone expected the sea to deliver.
    exits:
      south:
        to: boathouse
        name: boathouse door
        aliases: [tarred boathouse, lock]
        description: Stencilled LIFE-SAVING APPARATUS. KEY WITH KEEPER.
        key: key
    details:
      shingle, backwash, pebbles, beach: Ten million pebbles, all complaining.
      handcart, cart: J. SLEATH, SALVAGE. It is empty, and it reeks of paraffin.

  boathouse:
    description: A skiff lies on trestles with half her ribs showing. Over her hang a row of pegs and a placard.
    details:
      skiff, boat, ribs, trestles: Somebody began mending her about two years ago, and began to miss the nails.
      row of pegs: Six pegs. The Board of Lights could afford one jacket.
      placard, notice: WEAR CORK IN BROKEN WATER. KEEP MOVING. THE BOARD DOES NOT PAY FOR FUNERALS.

  # Round the cottage
  yard:
    description: >-
      The wind goes round and round the cobbles, looking for a way into the cottage. A coal chute gapes beside
      the door. One gate leads to a garden, and another to the open headland.
    exits:
      north: garden
      south: headland
      # Technique: a conditional exit, and what it says while the condition fails.
      east:
        to: kitchen
        id: cottage-door
        aliases: [bolt, cottage]
        description: Two inches of oak, with a bolt on the kitchen side.
        if: { inState: door.unbolted }
        message: The door is bolted on the inside. The coal must get in somehow, though.
      # Technique: a one-way exit.
      down:
        to: coal-hole
        name: coal chute
        description: Steep, black, and about one postman wide.
        oneWay: true
    details:
      cobbles, yard: Swept this morning, by someone in a hurry.
      gates, garden, headland: Both gates are swinging. Nobody has been round to shut things up for the night.

  garden:
    description: >-
      Kale crouches behind a dyke, next to a well and an open henhouse. A cinder path goes on to a shed with a
      trumpet on its roof.
    exits: { north: horn-house }
    details:
      kale, dyke, garden: Nothing here has dared to grow taller than the dyke.
      henhouse, open henhouse, coop: It should have been shut at dusk. That is somebody's job, and she has not done it.
      cinder path, shed, trumpet: The trumpet is nine feet long, and points at the reef.

  horn-house:
    description: A foghorn fills the shed, all tanks and pipes. Its one lever is marked ON and OFF.
    details:
      shed, house: It has been shaken so often that the nails stand proud.

  headland:
    description: >-
      Bare turf, leaning towards a cliff. On the highest hummock someone has stacked a bonfire, and kept it
      carefully dry.
    exits: { south: cliff-edge }
    details:
      bare turf, grass, highest hummock, headland: From the sea, a fire up here would look very like the harbour light.
      cliff: It begins a little further on, and all at once.

  # Indoors
  coal-hole:
    description: A little moonlight has come down the chute with you. A low arch leads on, past the coal.
    exits:
      east: cellar
      up: { message: 'You climb a yard of the chute, and are delivered again.' }
    details:
      chute, coal chute: It has your outline on it.
      coal, hole: You are wearing a good deal of it.
      low arch: Beyond it you can just make out some steps, going up.

  cellar:
    # Technique: darkness that depends on a condition.
    dark: { not: { switchedOn: switch } }
    description: Under one bare bulb stand racks for a winter's lamp oil. Every rack is empty. Steps lead up.
    exits:
      up: { to: kitchen, name: cellar steps, aliases: [stairs], description: 'Twelve, and hollow with use.' }
    details:
      bare bulb: The Board has brought electricity to Candle Skerry, and this is it.
      racks, lamp oil: >-
        Twenty clean rings in the dust. Drag marks lead to the steps, and small bootprints follow the marks.
      drag marks, small bootprints, prints, rings, dust: A man took the oil. Later, a child went after him.

  kitchen:
    description: >-
      The range is still warm. A cord runs at hip height from the door to the table, and on into the tower.
      There is a slate on the wall, a switch by the cellar steps, and a way through to the parlour. A ladder
      goes up to a loft.
    exits:
      north: parlour
      east: tower-foot
      up: { to: loft, name: loft ladder, description: Made for someone lighter than you. }
    details:
      range, stove: Two suppers were put to warm. One is still there.
      suppers: Herring, past saving.
      table: Each cup and spoon has its place, marked by a tack that a finger could find.
      cord, string, tacks, cup, spoon: Dark and smooth from handling. What an odd thing to need in your own house.
      parlour, cellar, kitchen: Small, scrubbed and very tidy.

  parlour:
    description: >-
      An armchair has its back to the window. Newspapers are piled beside it, with several pairs of spectacles
      on top. The Regulations hang in a frame.
    details:
      armchair, chair, window: The best view in the county, and he sits facing the other way.
      newspapers, papers: Two years of the Shipping Gazette, still in their wrappers. You carried every one.
      pairs of spectacles, glasses: Five pairs, each thicker than the last. The thickest are as dusty as the rest.

  loft:
    description: >-
      A narrow bed is wedged under the rafters, with a sea chest at its foot. Drawings are pinned up everywhere.
    details:
      narrow bed, foot, bolster, blanket: There is a bolster under the blanket, doing its best to be a girl asleep.
      rafters, loft: TAMSIN is cut into one rafter, over a ladder of notches. The top one says 14.
      drawings, pictures: Prisms, burners and gear wheels, all to scale. One is of a dog, also to scale.

  # The tower
  tower-foot:
    name: Foot of the Tower
    description: A stair winds up into blackness. Down the middle of it hangs an iron weight, on a cable.
    exits:
      up:
        to: watch-room
        name: spiral stair
        aliases: [stairs, staircase, steps]
        description: A hundred and twelve steps, with a cord for a banister.
    details:
      iron weight: It drives the clockwork that turns the lens, so long as someone winds it up.
      cable: It has been wound gently for a long time, which is as well. Several strands have gone.
      blackness, cord: Whoever is up there has not so much as a candle.

  watch-room:
    dark: true
    description: >-
      A round room with a desk, a stool and a chiming clock. The log lies open. There is no candle, and no sign
      that there has been one for years. A ladder leads to the great lamp.
    exits:
      up:
        to: lamp-room
        name: iron ladder
        description: Eight rungs, brightest where a small hand would hold them.
        if: { inState: keeper.confessed }
        message: >-
          An arm bars the ladder. "Keepers only. The light is burning, I tell you. Do you think I can't see my
          own lamp?" He says it to a spot a foot from your head.
    details:
      desk, stool, room: A ruler is nailed across the desk, to keep a pen in line.
      great lamp: Not a glimmer comes down the ladder.
      ruler, pen: The nib is worn quite flat.
      chiming clock: Its glass has been taken out, so that the hands can be felt.
      candle: He was sitting here in the dark, writing.

  lamp-room:
    description:
      - The lamp stands inside a lens taller than you are, with the clockwork beneath.
      - if: { inState: lamp.burning }
        then: The whole room is made of light.
        else: Panes rattle all round, and a hatch gives on to the gallery.
    exits: { east: gallery }
    details:
      panes, windows, room: Each has been polished as high as a girl can reach from a bucket.
      hatch, gallery: Outside is a great deal of weather.

  gallery:
    description: >-
      An iron railing, and then the night. Far out, beyond the reef, a masthead lantern is climbing one wave
      after another. The whole island lies below you.
    details:
      iron railing, rail, gallery: You are holding it harder than you knew.
      masthead, masthead lantern: The Kittiwake. She is coming on slowly, like someone on a dark stair.

  # Under the cliff
  cliff-edge:
    description:
      - The turf stops. Gorse grows thick along the brink, and the sea booms in some hollow underneath.
      - { if: { revealed: goat-path }, then: 'Behind one bush, a goat path slants down.' }
    exits:
      # Technique: a hidden exit, which a puzzle reveals.
      down: { to: cove, id: goat-path, hidden: true, description: A goat would think twice. }
    details:
      gorse, bush, bushes, brink, turf, cliff, edge: If there is a way down through that, it would take a nose to find it.
      hollow: A cave, by the sound of it.

  cove:
    description: >-
      A scrap of sand under the cliff. Across a gully full of broken water is the mouth of a cave. Small
      bootprints go that way, and do not come back.
    exits:
      # Technique: YAML's own anchors (&) and aliases (*) save saying a thing twice.
      east: &wading
        to: gully
        name: gully
        aliases: [broken water]
        description: Dry at low water. It is not low water.
        if: { worn: cork-jacket }
        message: That water would drown you in a yard. You need to be wearing something that floats.
    details:
      scrap of sand, cliff, cove: There is less of it with every wave.
      small bootprints, prints, mouth of a cave: She went in before the tide turned.

  gully:
    name: The Gully
    description: You are chest deep, and the cork has you by the armpits. The cave is one way and the cove the other.
    details:
      cave, cove, gully: Three strides. Take them.
      chest, armpits: Extremely cold.

  sea-cave:
    description: >-
      Moonlight drops through a blowhole on to a ledge. Drums of lamp oil are stacked there, each with the
      Board's crest half scraped away.
    exits: { west: *wading }
    details:
      blowhole, ledge, cave: The tide comes as high as the ledge and no higher, so far.
      drums, lamp oil, crest: Twenty of them, each heavier than you. Someone has chalked J.S. on the lot.

things:
  # Technique: a portable container, and something worn from the start.
  mailbag:
    in: player
    aliases: [bag, satchel]
    container: true
    description: Canvas, and the property of the King.
  cap:
    in: player
    aliases: [hat]
    worn: true
    description: While it is on, you are the Post Office.
  letter:
    in: mailbag
    aliases: [envelope, mail, post]
    description: For Mr A. Garrow, Keeper, from the Board of Lights. The sea has unstuck the flap.
    # Technique: readable text.
    text: >-
      "Sir, You have answered none of our last six letters. Captain Orde will come by Friday's boat, to see
      whether you are fit to continue." It is Friday.
    replies: { open: The sea has done that for you. You could read it. }

  # Technique: a portable supporter.
  tray:
    in: kitchen
    aliases: [tin tray]
    supporter: true
    description: A tin tray, for carrying things up a hundred and twelve steps.
  lantern:
    in: tray
    aliases: [storm lantern, hand lamp, flame]
    lightable: true
    description: A storm lantern, with a flint in its base. It would carry a flame through anything.
  leather:
    name: chamois leather
    in: tray
    aliases: [cloth, rag, shammy]
    description: Soft as an ear. It is marked LENS ONLY.
  # Technique: scenery is a full thing that its room's description mentions, so it is not listed again.
  slate:
    in: kitchen
    scenery: true
    aliases: [list, note]
    text: >-
      In round chalk letters: "Fill lamp. Polish lens. Wind clockwork (crank is on the well, PUT IT BACK). Shut
      up hens." And lower down, pressed hard: "WHERE IS THE OIL?"
  # Technique: a switch.
  switch:
    in: kitchen
    scenery: true
    switchable: true
    aliases: [light switch, cellar light]
    description: Brass, and labelled CELLAR.
  regulations:
    in: parlour
    scenery: true
    plural: true
    aliases: [rules, frame]
    text: >-
      "1. The light shall be shown from dusk to dawn. 2. A keeper who cannot keep it alone shall be dismissed.
      3. Rule 2 does not apply where two keep it together, if both be named to an Inspector." The last is in
      very small print.
  # Technique: a fixed container, and a fixed supporter.
  chest:
    name: sea chest
    in: loft
    scenery: true
    container: true
    openable: true
    aliases: [lid, trunk]
    description: It has been round the Horn, and now holds a girl's winter things.
  well:
    in: garden
    scenery: true
    supporter: true
    aliases: [windlass]
    description: Its windlass lost its own handle long ago.
    replies: { enter: You have been down enough holes., drink: You have swallowed plenty already. }
  scarf:
    in: chest
    aliases: [red scarf, muffler]
    wearable: true
    description: Long, red and strong as a bandage. It smells of paraffin, peppermint and its owner.
    replies: { smell: Paraffin and peppermint. A better nose than yours could follow it anywhere. }
  crank:
    in: well
    aliases: [brass handle]
    description: Brass, square in the socket, and much too good for a well.
  key:
    in: garrow
    aliases: [boathouse key]
    description: Its label says BOATHOUSE.
  cork-jacket:
    in: boathouse
    aliases: [life jacket, lifejacket]
    wearable: true
    description: Like a waistcoat made of bottle stoppers.
  oil-can:
    name: can of oil
    in: tamsin
    aliases: [paraffin, oilcan, fuel]
    description: Two gallons of the Board's best paraffin. One night's light.
    replies: { open: It has a spout. You need only pour. }

  foghorn:
    in: horn-house
    scenery: true
    switchable: true
    aliases: [fog horn, lever, tanks, pipes]
    description: It cannot show a ship the way, but it can tell her to slow down.
  bonfire:
    in: headland
    scenery: true
    aliases: [fire, beacon, driftwood]
    description: Driftwood and tar. It was built this afternoon, before anyone could know that the light would fail.
  lamp:
    name: great lamp
    in: lamp-room
    scenery: true
    aliases: [burner, wicks, reservoir, tank, light, lighthouse]
    replies: { extinguish: That is the opposite of what you came for. }
    description:
      - Five wicks in rings, over a brass reservoir.
      - { if: { inState: lamp.cold.oil.dry }, then: The reservoir is bone dry. }
  lens:
    in: lamp-room
    scenery: true
    aliases: [prisms, glass, soot, handrail, rail]
    description:
      - Two tons of prisms, so finely balanced that one person could push them round by the handrail.
      - { if: { inState: lamp.cold.lens.sooty }, then: The dying wicks have furred them with soot. }
  clockwork:
    in: lamp-room
    scenery: true
    aliases: [mechanism, gears, socket, clock, machinery, cable]
    description:
      - Its job is to turn the lens, so that the light flashes. That is how ships know it from the harbour's steady one.
      - if: { inState: lamp.cold.clockwork.runDown }
        then: 'It has run down, and its square socket is empty.'
  log:
    in: watch-room
    scenery: true
    aliases: [logbook, book]
    text: >-
      "Light burning bright," every hour, for pages. The lines wander across one another. The ink ran out on
      Tuesday, and he has gone on writing.

people:
  # Technique: someone who stays put, and answers on topics. Each key lists the words for one topic.
  garrow:
    name: Mr Garrow
    in: watch-room
    pronoun: him
    aliases: [keeper, old man, grandfather, eyes, face]
    keeps: [key]
    description:
      if: { inState: keeper.confessed }
      then: He has stopped pretending to look at things, and seems ten years younger for it.
      else: Very upright, with every button done. His eyes are pale as milk, and they do not follow your lantern.
    greeting:
      if: { inState: keeper.confessed }
      then: '"Never mind me, postman. There are forty people out there."'
      else: '"Is that the post? Give it here, then, and say what you came to say."'
    replies:
      askFor: '"Board property. What would you want with it, on a fine bright night?"'
    topics:
      light, lamp, lens, clockwork, log, dark:
        if: { inState: keeper.confessed }
        then: '"Oil in the lamp, soot off the lens, clockwork wound. Then a flame. In forty years it has not changed."'
        else: '"Burning bright. It is in the log. There is nothing wrong with the light, nor with my eyes."'
      tamsin, girl, granddaughter, child, bed:
        if: { inState: keeper.confessed }
        then:
          - '"She is my eyes, and I am her clock. Neither of us is a keeper alone."'
          - if: { inState: search.fretting }
            then: He turns his face to the wind. "That dog would know her scent."
        else: '"My granddaughter. In bed since dusk. She has nothing to do with the light, whoever told you so."'
      eyes, blind, blindness, sight, eyesight, see, spectacles, glasses: '"Like a fog coming in. I kept thinking it would lift."'
      cord, tacks, ruler, newspapers: '"A man likes to know where things are."'
      oil, paraffin, sleath, bonfire: '"Sleath was very kind on Monday. He offered to tidy the cellar."'
      boat, kittiwake, reef, harrows: '"I have not lost a ship in forty years."'
      letter, board, orde, inspector, regulations, rules: '"They dismiss a man who cannot keep it alone. I never could read the rest."'
      dog, bosun, scarf: '"Bosun is her dog. Give him a sniff of anything of hers, and follow him."'
      key, boathouse, jacket: '"There is a cork jacket in the boathouse, down on the beach."'
      crank, handle: '"She will have had it for the well again."'
    shrug: '"That is no business of a keeper."'

  tamsin:
    in: sea-cave
    pronoun: her
    aliases: [girl, child, granddaughter, ankle, foot, leg]
    keeps: [oil-can]
    description:
      if: { inState: rescue.stranded }
      then: Fourteen, soaked and furious. Her ankle is badly swollen, and wants binding with something long.
      else: Fourteen, soaked, and getting about on one foot and a red scarf.
    greeting: '"Talk later. Is she still outside the reef?"'
    replies:
      askFor: '"Not without me. You would only spill it. Get me on my feet."'
    topics:
      ankle, foot, leg, scarf, bandage:
        if: { inState: rescue.stranded }
        then: '"It only wants strapping. That is what my scarf is for, in the chest in the loft."'
        else: '"It will do. You tie a good parcel."'
      light, lamp, lens, clockwork: '"Pour the oil in, polish the lens, wind it up, light it. The leather lives in the kitchen."'
      crank, handle, well: '"It is on the well. I know. I know."'
      garrow, grandfather, keeper, eyes, blind: '"He taught me all of it. I can see it, but he knows it. It takes us both."'
      oil, drums, sleath, bonfire: '"Sleath pinched it. He gets a third of any wreck, you know."'
      dog, bosun: '"He found me? He can never find his own dinner."'
    shrug: '"Does that light a lamp? No."'

  # Technique: wanderers who keep to some rooms, and leave things alone. No puzzle needs them.
  sleath:
    name: Mr Sleath
    in: slipway
    pronoun: him
    aliases: [man, salvager]
    behaviour: wander
    rooms: [slipway, beach, yard]
    handsOff: true
    description: A salvage dealer, in a very good coat that was made for someone taller.
    greeting: >-
      "Shocking, isn't it? If I were you I should light that bonfire on the headland. Any light is better than
      none, I always say."
    topics:
      light, lamp, lighthouse, bonfire, fire: '"Never mind the tower. One spark in my bonfire, and you would be a hero."'
      garrow, keeper: '"Put it out himself, I expect. They go peculiar. Wave to him, and he cuts you dead."'
      oil, paraffin, cart, handcart, drums: '"Oil?" He puts his hands in his pockets. "What oil?"'
      tamsin, girl: '"In bed, surely." For a moment he looks really frightened. "She would not have gone down the cliff?"'
      boat, kittiwake, reef, wreck, salvage: '"Forty souls. And nine tons of tobacco, I happen to know."'
    shrug: '"I only pick up what others drop."'

  hens:
    in: garden
    article: some
    plural: true
    aliases: [chickens]
    behaviour: wander
    rooms: [garden, horn-house]
    handsOff: true
    description: Three of them, blown inside out.
    greeting: They have a complaint to make, and they all make it.
    shrug: The hens refer you to their earlier complaint.

  bosun:
    in: yard
    pronoun: him
    aliases: [dog, collie, nose]
    rooms: [yard, slipway, jetty, beach, garden, horn-house, headland, cliff-edge]
    description:
      if: { inState: search.fretting }
      then: A collie, casting about with his nose down. He has lost somebody, and the gale has blown her scent away.
      else: A collie with a job to do.
    greeting: Bosun thumps his tail, once, to be polite.
    replies:
      pet: He leans on your leg, shivering.
      order: Bosun does not go by words. He goes by his nose.
    shrug: Bosun sniffs your hands. He thinks in smells.

  # Someone with no `in` is nowhere until a puzzle brings them on.
  orde:
    name: Captain Orde
    pronoun: him
    aliases: [inspector]
    description: Grey, exact, and still a little green. His pencil is waiting.
    greeting: '"Good morning. I asked you who keeps this light."'
    topics:
      regulations, rules, board: '"There are three. People will stop reading at the second. Two may keep a light together."'
      sleath, oil, bonfire: '"The mate is sitting on Mr Sleath."'
    shrug: '"I am asking the questions. Say who keeps this light."'

# Technique: a counter never passes its maximum.
counters:
  waves: { max: 4 }
  drift: { max: 8 }

verbs:
  # Technique: verbs of your own. `reply` answers wherever no puzzle does.
  wind:
    grammar: ['wind/rewind/crank X [with/using Y]', 'wind ~up X [with/using Y]']
    reply: There is nothing to wind on {X}.
  bind:
    grammar: ['bind/bandage/strap/splint/help X [with/using Y]', 'bind/strap ~up X [with/using Y]']
    reply: Nothing about {X} needs a bandage.
  # Technique: more grammar for built-in verbs.
  pour: { grammar: [tip/decant X into/in Y] }
  fill: { grammar: ['fuel/refuel X [with Y]', 'fill/top ~up X [with Y]'] }
  putIn: { grammar: [fit/slot X in/into/to/on Y] }
  show: { grammar: [let/have/make Y smell/sniff X, read X to Y] }
  wave: { grammar: [shine X at/in/into/on Y] }
  tie: { grammar: [tie/wrap X round Y] }
  flip: { grammar: [press X] }
  push: { grammar: [push/turn X round/around] }
  ask: { grammar: [ask X if/whether TOPIC] }
  greet: { grammar: [ask/beg X for help] }
  switchOn: { grammar: [sound X] }
  tell: { grammar: [tell/answer X TOPIC] }
  enter: { grammar: [go/slide/climb down X] }

# Technique: a synonym stands for the first words of a command.
synonyms:
  deliver: give
  buff: polish
  both: say both
  they: say they

endings:
  two-keepers:
    outcome: won
    title: Two keepers
    text: >-
      "Both," says Captain Orde. "Named to an Inspector." He almost smiles. "Rule 3. I have waited thirty years
      for somebody to read it." He writes down two names, and asks Tamsin her size in caps. The causeway is dry.
      You are nine hours late for your round, and you walk.
  the-truth:
    outcome: won
    title: The plain truth
    text: >-
      Captain Orde shakes Tamsin's hand, and says that there will be a medal. But a child cannot keep a light
      alone. By spring the old man has a room in the town, and a stranger has the tower. You bring them the
      Gazette, and she reads it aloud. You wonder sometimes if there was a better answer.
  the-secret:
    outcome: won
    title: The secret kept
    text: >-
      Captain Orde looks for some time at the keeper, who is saluting a bollard. Then he shuts his notebook. "I
      shall come again next year." So they have one more year, and nobody will ever know what she did. You
      wonder sometimes if there was a better answer.
  false-light:
    outcome: lost
    title: A false light
    text: >-
      It burns beautifully. Out at sea the Kittiwake sees a steady light, just where the harbour ought to be,
      and turns gratefully towards it. On the beach, someone is oiling the wheels of a handcart.
  swept-away:
    outcome: lost
    title: Swept away
    text: >-
      The big wave lifts you out of the gully like a letter from a box. The cork does its duty, and a trawler
      finds you at dawn, among a great many floating parcels.
  the-harrows:
    outcome: lost
    title: The Harrows
    text: >-
      It is a small sound, from up here, like someone treading on a basket. Mr Garrow hears it first. He takes
      off his cap.

# Puzzles hear each event in this order. `try.VERB` comes before an action and can stop it, `did.VERB` comes
# after it, and `tick` ends every turn. Where a state lists several transitions, the first that fits is taken.
puzzles:
  - id: tide
    description: Nobody lingers in the gully.
    meta: { rooms: gully }
    initial: ashore
    states:
      ashore:
        # Technique: `always` is taken as soon as its guard holds, whatever made it hold.
        always: { guard: { inRoom: gully }, target: wading }
      wading:
        exit: { count: { name: waves, to: 0 } }
        always: { guard: { not: { inRoom: gully } }, target: ashore }
        on:
          # Technique: any action but a few.
          try.*:
            guard: { not: { verbIs: [go, look, examine, inventory, wait] } }
            actions: { refuse: You need both hands to stay upright. Pick a direction. }
          # Technique: a timer. One move always escapes it, so it can end the game but never spoil it.
          tick:
            - guard: { counter: { name: waves, is: 4 } }
              actions: { end: swept-away }
            - actions:
                - count: { name: waves }
                - say:
                    if: { counter: { name: waves, atMost: 2 } }
                    then: A wave shoulders past. There are bigger ones behind it.
                    else: The water is draining away from your legs. Something enormous is coming. Move!

  - id: door
    description: The cottage is bolted from within.
    meta: { rooms: yard }
    initial: bolted
    states:
      bolted:
        on:
          try.*:
            - guard: { inRoom: yard, verbIs: [knock, shout, call] }
              actions: { instead: The gale makes far more noise than you can. Nobody comes. }
            # With no `refuse` or `instead`, the action goes ahead afterwards.
            - guard: { inRoom: kitchen, verbIs: go, directionIs: west }
              target: unbolted
              actions: { say: You draw the bolt. }
            - guard: { inRoom: kitchen, verbIs: [open, unlock, pull, move], thingIs: cottage-door }
              target: unbolted
              actions: { instead: You draw the bolt. The way to the yard is clear. }
      unbolted: { type: final }

  - id: horn
    description: The foghorn slows the boat down.
    meta: { rooms: horn-house }
    initial: silent
    states:
      silent:
        always:
          guard: { switchedOn: foghorn }
          target: answered
          actions:
            - say: >-
                A note like the last cow in the world goes out over the water. After a while, very small, a
                whistle answers. The Kittiwake has slowed down. Now she needs to be shown the way.
            - award: 5
        on:
          try.*:
            guard: { verbIs: [pull, push, move, turn, blow], thingIs: foghorn }
            actions: [{ instead: You throw the lever over. }, { set: { thing: foghorn, switchedOn: true } }]
      answered: { type: final }

  - id: bonfire
    description: The easy answer is the wrong one. The player is warned once.
    meta: { rooms: headland }
    initial: tempting
    states:
      tempting:
        on:
          try.*:
            guard: { verbIs: [light, burn], thingIs: bonfire }
            target: doubted
            actions:
              refuse: >-
                You hesitate. A steady light means the harbour, and a ship that steered for this one would
                cross the reef. Who would build such a thing? Try again, if you really mean it.
      doubted:
        on:
          try.*:
            - guard: { verbIs: [light, burn], thingIs: bonfire, carrying: lantern, lit: lantern }
              actions: [{ instead: You put your lantern to the tar. }, { end: false-light }]
            - guard: { verbIs: [light, burn], thingIs: bonfire }
              actions: { refuse: 'You are carrying no flame, which may be just as well.' }

  - id: keeper
    description: Why does the keeper say that the light is burning?
    meta: { rooms: watch-room }
    initial: pretending
    states:
      # Technique: nested states. The parent's transitions hold in all of them.
      pretending:
        initial: unheard
        states:
          unheard:
            on:
              # Technique: any action in a set of rooms.
              did.*:
                guard: { inRoom: [kitchen, parlour, tower-foot] }
                target: heard
                actions:
                  - say: >-
                      High in the tower a clock chimes, and an old man's voice calls out, perfectly calm: "Ten
                      o'clock, and the light burning bright."
                  - award: 5
          heard:
            always:
              guard: { inRoom: watch-room }
              target: met
              actions:
                say:
                  if: { dark: true }
                  then: Somewhere in the blackness a pen is scratching. "Who's there?" You could do with a lantern.
                  else: An old man is writing in the log. Until you came, he was doing it in the pitch dark.
          met: {}
        on:
          # Technique: several ways to one solution, each with words of its own.
          try.*:
            - guard:
                inRoom: watch-room
                verbIs: [ask, tell, say, order]
                topicIs: [eyes, blind, blindness, see, sight, eyesight, spectacles, glasses]
              target: confessed
              actions:
                instead: You put it as gently as you can. "Mr Garrow, how long have you been blind?"
            - guard: { verbIs: [give, show], thingIs: letter, secondIs: garrow, carrying: letter }
              target: confessed
              actions:
                instead: >-
                  He studies the letter gravely, and hands it back. "All in order." You tell him that he was
                  holding it upside down.
            - guard:
                inRoom: watch-room
                verbIs: [wave, show, extinguish]
                carrying: lantern
                lit: lantern
                any: [{ thingIs: [lantern, garrow] }, { verbIs: wave }]
              target: confessed
              actions:
                instead: >-
                  You hold the lantern before his face, cover it, and uncover it. He does not blink. You tell him
                  what you have just done.
      confessed:
        type: final
        entry:
          - say: >-
              The pen stops. "Two years," he says. "Tamsin does the lamp. My granddaughter. I do the log, and
              nobody the wiser. Is it truly out?" Then his face changes. "She would never let it die. Not if she
              was in the house. Not if she could walk."
          - say: >-
              He presses a key into your hand. "Boathouse. You may need the cork jacket. Let the dog smell
              something of hers. Find her, postman, and you will find the oil."
          # Technique: a puzzle moves a thing.
          - place: { thing: key, in: player }
          - award: 15

  - id: search
    description: The dog can find the girl, given her scent.
    meta: { rooms: [yard, cliff-edge] }
    initial: fretting
    states:
      fretting:
        on:
          try.*:
            guard:
              any:
                - { verbIs: [give, show, wave], thingIs: scarf }
                - { verbIs: order, thingIs: bosun, topicIs: scarf }
              carrying: scarf
              present: bosun
            target: tracking
            actions:
              instead: >-
                Bosun buries his nose in the scarf, and goes stiff all over. He looks towards the headland and the
                cliff, then at you. He will go where you go.
      tracking:
        # Technique: someone follows the player, for as long as a state lasts.
        entry: { behave: { person: bosun, as: follow } }
        exit: { behave: { person: bosun, as: stay } }
        always:
          guard: { at: { thing: bosun, in: cliff-edge } }
          target: found
          actions:
            - say: Bosun dives into the gorse and stands there barking, at the top of a path that you would never have seen.
            - reveal: goat-path
            - award: 10
      found: { type: final }

  - id: rescue
    description: Tamsin has the oil, and cannot walk.
    meta: { rooms: sea-cave }
    initial: stranded
    states:
      stranded:
        initial: alone
        states:
          alone:
            on:
              # Technique: one action.
              did.go:
                guard: { inRoom: sea-cave }
                target: visited
                actions:
                  say: >-
                    A girl is sitting on the ledge with her arms round a can. "You're the post," she says. "I
                    found our oil. Then I did my ankle, and I watched my light go out through that hole. Strap me
                    up, can't you?"
          visited: {}
        on:
          try.*:
            - guard:
                any:
                  - { verbIs: [bind, heal, fix, tie, cover], thingIs: tamsin, using: scarf }
                  - verbIs: [give, show, tie, cover, wind, putOn]
                    thingIs: scarf
                    secondIs: tamsin
                    carrying: scarf
              target: limping
              actions:
                - instead: >-
                    You bind the ankle like a parcel for Australia. Tamsin stands, says a word that she must have
                    had from the coalman, and gives you the can. "You carry. I'll hop."
                - remove: scarf
                - place: { thing: oil-can, in: player }
                - behave: { person: tamsin, as: follow }
                - award: 15
            - guard: { verbIs: [bind, heal, fix, tie, cover, take, lift], thingIs: tamsin }
              actions: { refuse: '"I can walk if it is strapped. It wants something long, like my scarf."' }
      limping:
        always:
          guard: { at: { thing: tamsin, in: watch-room } }
          target: home
          actions:
            - say: >-
                The old man knows her step, even with a hop in it. He finds her wet head with one hand, and holds
                it. "You're late," he says. "Yes, Grandad," she says, and hauls herself up the ladder.
            - behave: { person: tamsin, as: stay }
            # Technique: a puzzle moves people.
            - place: { thing: tamsin, in: lamp-room }
      home: { type: final }

  - id: lamp
    description: Three jobs in any order, and then a flame.
    meta: { rooms: lamp-room }
    initial: cold
    states:
      # Technique: parallel states. `onDone` is taken when every region has reached a final state.
      cold:
        type: parallel
        states:
          oil:
            initial: dry
            states:
              dry:
                on:
                  try.*:
                    - guard:
                        inRoom: lamp-room
                        any:
                          - { verbIs: [fill, oil], thingIs: lamp, using: oil-can }
                          - verbIs: [pour, putIn, use]
                            thingIs: oil-can
                            secondIs: lamp
                            carrying: oil-can
                          - { verbIs: [pour, use], thingIs: oil-can, using: oil-can }
                      target: filled
                      actions:
                        - instead: The oil goes down with a long swallow, and creeps up the wicks. You put the can aside.
                        - remove: oil-can
                        - award: 5
                    - guard: { verbIs: [fill, oil], thingIs: lamp }
                      actions: { refuse: 'It takes lamp oil, and a couple of gallons at that.' }
              filled: { type: final }
          lens:
            initial: sooty
            states:
              sooty:
                on:
                  try.*:
                    - guard:
                        inRoom: lamp-room
                        any:
                          - { verbIs: [rub, wash], thingIs: lens, using: leather }
                          - { verbIs: [rub, use], thingIs: leather, secondIs: lens, carrying: leather }
                          - { verbIs: use, thingIs: leather, using: leather }
                      target: clean
                      actions:
                        - instead: You rub until the leather is black, and every prism has a small moon in it.
                        - award: 5
                    - guard: { verbIs: [rub, wash], thingIs: lens }
                      actions:
                        refuse: That would only smear it. There must be a proper leather in the house.
              clean: { type: final }
          clockwork:
            initial: runDown
            states:
              runDown:
                on:
                  try.*:
                    - guard:
                        inRoom: lamp-room
                        any:
                          - { verbIs: [wind, turn, switchOn], thingIs: clockwork, using: crank }
                          - verbIs: [putIn, putOn, tie, use]
                            thingIs: crank
                            secondIs: clockwork
                            carrying: crank
                          - { verbIs: [wind, turn, use], thingIs: crank, using: crank }
                      target: wound
                      actions:
                        - instead: You fit the crank, and wind with all your strength. Far below, the cable groans.
                        - remove: crank
                        - award: 5
                    - guard: { verbIs: [wind, turn, switchOn], thingIs: clockwork }
                      actions: { refuse: 'It has a square socket, and needs its crank.' }
              wound: { type: final }
        on:
          try.*:
            guard: &lighting { verbIs: [light, burn, switchOn], thingIs: lamp }
            actions:
              # Technique: a refusal that lists whatever is missing.
              refuse:
                - Not yet.
                - { if: { inState: lamp.cold.oil.dry }, then: The lamp has no oil. }
                - { if: { inState: lamp.cold.lens.sooty }, then: The lens is black with soot. }
                - { if: { inState: lamp.cold.clockwork.runDown }, then: The clockwork needs winding. }
        onDone:
          target: ready
          actions: { say: 'Tamsin goes over your work, and can find nothing wrong. "Well, light it, then!"' }
      ready:
        on:
          try.*:
            - guard:
                any:
                  - *lighting
                  - { verbIs: [use, putIn], thingIs: lantern, secondIs: lamp }
                present: lantern
                lit: lantern
              target: burning
              actions:
                - instead: >-
                    You touch the lantern to the wicks. Five rings of flame stand up, the lens begins to turn, and
                    a spoke of white light swings out across the sea.
                - award: 10
            - guard: *lighting
              actions: { refuse: You need a flame. A lighted lantern would do. }
      burning: { type: final }

  - id: boat
    description: A light that does not flash is a false one.
    meta: { rooms: lamp-room }
    initial: waiting
    states:
      waiting:
        always:
          # Technique: one puzzle tests another's state.
          guard: { inState: lamp.burning }
          target: misled
          actions:
            - say: >-
                Then the cable parts. The weight falls ninety feet, the lens slows and stops, and the beam stands
                still. "No," says Tamsin. "Steady means harbour. She'll steer straight for us! It has to go round!"
                Behind you, Mr Garrow is climbing the ladder.
            - place: { thing: garrow, in: lamp-room }
      misled:
        initial: still
        states:
          still:
            on:
              try.*:
                guard: &pushing { verbIs: [push, turn, move, pull, wind], thingIs: [lens, lamp] }
                target: ragged
                actions:
                  - instead: >-
                      You put your shoulder to the handrail, and two tons of glass begin to move. "Too fast!" cries
                      Tamsin. "Now too slow! She won't know us. I never had to count it, the clockwork did that."
                  - count: { name: drift, to: 0 }
          ragged:
            on:
              try.*:
                - guard:
                    any:
                      - { verbIs: [ask, tell, greet, order, listen, bind], thingIs: garrow }
                      - { verbIs: [call, say, shout], topicIs: [garrow, keeper] }
                  target: counted
                  actions:
                    - instead: >-
                        The old man lays one hand on the rail. He has had that beat over his head for forty years.
                        "Flash," he says, "two, three, four, five. Tamsin, tell me her bearing. Postman, push."
                    - count: { name: drift, to: 0 }
                - guard: *pushing
                  actions: { refuse: The flashes come all anyhow. Somebody here must know the beat by heart. }
          counted:
            on:
              try.*:
                guard: *pushing
                target: flashing
                actions:
                  - instead: >-
                      He counts, she watches, you push. Flash, two, three, four, five. The masthead lantern
                      hesitates, a length from the white water. Then it swings away, into the channel.
                  - award: 15
          flashing: { type: final }
        on:
          try.*:
            - guard: { verbIs: go }
              actions: { refuse: Tamsin has you by the coat. "The lens! It has to turn!" }
            - guard: { verbIs: [wind, fix, turn], thingIs: clockwork }
              actions: { refuse: The clockwork is finished. The lens will have to be pushed by hand. }
            - guard: { verbIs: [ask, tell, greet, order] }
              actions:
                refuse:
                  if: { inState: boat.misled.ragged }
                  then: '"I only ever watched it," says Tamsin. "Grandad is the one who listened."'
                  else: '"Push the lens, postman!" they say together.'
          tick:
            - guard: { counter: { name: drift, is: 8 } }
              actions: { end: the-harrows }
            - actions:
                - count: { name: drift }
                - say:
                    - if: { counter: { name: drift, is: 3 } }
                      then: The Kittiwake is heading for the reef.
                    - { if: { counter: { name: drift, is: 5 } }, then: You can read the name on her bow. }
                    - if: { counter: { name: drift, atLeast: 7 } }
                      then: There is white water all round her. Now!
        onDone: safe
      safe: { type: final }

  - id: inquiry
    description: One question, and three ways to answer it.
    meta: { rooms: jetty }
    initial: night
    states:
      night:
        always: { guard: { inState: boat.safe }, target: morning }
      morning:
        entry:
          - say: You walk in a circle for seven hours. Then it is morning, and they help you down the stairs.
          - remove: sleath
          - place: { thing: garrow, in: jetty }
          - place: { thing: tamsin, in: jetty }
          - place: { thing: bosun, in: jetty }
          - place: { thing: orde, in: jetty }
          # Technique: a puzzle moves the player.
          - place: { thing: player, in: jetty }
          - say: >-
              A grey man comes down the gangway with a notebook. "Orde, Board of Lights. That was the best-timed
              light on this coast, once it began. I should like a disinterested witness. Postman, you will say,
              please: who keeps it?"
        on:
          try.*:
            - guard:
                verbIs: [say, tell, order]
                topicIs: [both, together, they, tamsin and, and tamsin, garrow and, girl and, keeper and]
              actions: [{ instead: '"They both do, sir. Together."' }, { award: 10 }, { end: two-keepers }]
            - guard: { verbIs: [say, tell, order], topicIs: [tamsin, girl] }
              actions: [{ instead: '"The girl does, sir. He is blind."' }, { end: the-truth }]
            - guard: { verbIs: [say, tell, order], topicIs: [garrow, keeper] }
              actions: [{ instead: '"Mr Garrow does, sir, as he always has."' }, { end: the-secret }]
            - guard: { verbIs: [ask, greet], thingIs: [garrow, tamsin] }
              actions: { refuse: 'They stand side by side, her hand on his sleeve, and leave it to you.' }
            - guard: { verbIs: [say, tell, order, go, point] }
              actions:
                refuse: 'The pencil does not move. "Say who, postman. I have room for a name or two."'

  # A puzzle with no states is a list of standing rules. This one comes last, so that the others get first say.
  - id: prudence
    description: What a sensible postman will not do.
    on:
      # Technique: an attempt to go where there is no exit.
      try.go:
        guard: { inRoom: [cliff-edge, gallery], not: { directionIs: up }, noExit: true }
        actions: { refuse: 'That way is a long drop, in the dark. You step back.' }
      try.give:
        guard: { secondIs: [garrow, tamsin, sleath, bosun, hens, orde] }
        actions: { refuse: 'You offer {X}, but it is not wanted just now.' }
      # Technique: a rule that closes a dead end. Leave the lantern behind a locked door, and its key here in the
      # dark, and neither could be had again. `questchart check` found that.
      try.drop:
        guard: { inRoom: watch-room }
        actions:
          {
            refuse: 'The old man knows where everything in this room is. You had better not leave {X} for him to fall over.',
          }
      try.pour:
        guard: { thingIs: oil-can }
        actions: { refuse: Every drop is for the great lamp. }
      try.putIn: &awkward
        guard: { thingIs: [mailbag, tray] }
        actions: { refuse: '{X is} too awkward a shape for that.' }
      try.putOn: *awkward
