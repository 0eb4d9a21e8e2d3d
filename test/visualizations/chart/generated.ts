/**
 * A machine with `widths[0]` states at the top, `widths[1]` in each of those, and so on. Every state leads to its next
 * sibling and back, and every third innermost state also has a guarded transition to a distant one.
 */
export function generated(...widths) {
  const leaves = [];
  function statesOf(prefix, [width, ...inner]) {
    const names = Array.from({ length: width }, (_, place) => `${prefix}${prefix && '_'}${place + 1}`);
    const states = names.map((name, place) => {
      const state = { id: `s${name}`, on: {} };
      if (place + 1 < width) state.on[`NEXT_${name}`] = `step${names[place + 1]}`;
      if (place > 0) state.on[`BACK_${name}`] = `step${names[place - 1]}`;
      if (inner.length > 0) Object.assign(state, statesOf(name, inner));
      else leaves.push(state);
      return [`step${name}`, state];
    });
    return { initial: states[0][0], states: Object.fromEntries(states) };
  }
  const config = { id: 'generated', ...statesOf('', widths), on: { RESET: '.step1' } };
  for (let place = 0; place < leaves.length; place += 3) {
    const target = leaves[(place * 7 + Math.floor(leaves.length / 2)) % leaves.length];
    leaves[place].on[`JUMP_${place}`] = {
      guard: `mayJump${place}`,
      target: `#${target.id}`,
      actions: 'note',
    };
  }
  return config;
}
