// Looks into the running MicroPython by its symbols, without changing how long it takes.
// It changes one thing: the random parts of an id are zeros, as in pi.py.

const BLOCK_BYTES = 16;
const PART_OF_AN_ID = 0x10000;

export function attachProbes(chip, symbols, world) {
  const { mcu, processor } = chip;
  const { core } = mcu;

  // The heap opens with two bits for each block, which are 0 if it is free (py/gc.c).
  const tableBytes = Math.floor(((symbols.__GcHeapEnd - symbols.__GcHeapStart - 1) * 2) / (3 + 8 * BLOCK_BYTES));
  const freeHeap = () => {
    let blocks = 0;
    for (let at = 0; at < tableBytes; at++) {
      const four = mcu.readUint8(symbols.__GcHeapStart + at);
      for (let shift = 0; shift < 8; shift += 2) blocks += (four >> shift) & 3 ? 0 : 1;
    }
    return blocks * BLOCK_BYTES;
  };
  let isForId = false;
  const onReturn = new Map([
    [symbols.gc_collect, () => world.report("heap", freeHeap())],
    [symbols.mod_random_randrange, () => (isForId ? (core.registers[0] = 1) : world.report("random", core.registers[0] >> 1))],
  ]);

  let returned = null;
  const { gc_collect: collect, mod_random_randrange: random, mp_execute_bytecode: execute } = symbols;
  core.blTaken = () => {
    const target = core.PC;
    world.profile?.unwind(mcu); // at every call, as a function may have returned between two samples
    if (target === collect || target === random) {
      isForId = target === random && mcu.readUint32(core.registers[1]) >> 1 === PART_OF_AN_ID;
      returned = onReturn.get(target);
      processor.watched = core.LR & ~1;
    } else if (target === execute) world.profile?.called(mcu);
  };
  processor.trap = (address) => {
    if (address !== processor.watched) return chip.callRom(address);
    processor.watched = -1;
    returned();
    return false;
  };
}

// Counts the time in each C function, and in each frozen Python function with all that it calls.
export class Profile {
  calls = [];
  nanos = new Map();
  deepest = { stack: Infinity, names: [] };

  constructor(symbols) {
    this.symbols = Object.entries(symbols).sort((a, b) => a[1] - b[1]);
  }

  name(address) {
    let low = 0;
    for (let high = this.symbols.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if (this.symbols[middle][1] <= address) low = middle;
      else high = middle;
    }
    return this.symbols[low][0].replace("fun_data_", "py:");
  }

  unwind(mcu) {
    while (this.calls.at(-1)?.stack <= mcu.core.SP) this.calls.pop();
  }

  called(mcu) {
    const bytecode = mcu.readUint32(mcu.readUint32(mcu.core.registers[0]) + 12); // code_state->fun_bc->bytecode
    this.calls.push({ stack: mcu.core.SP, name: this.name(bytecode) });
    if (mcu.core.SP < this.deepest.stack) {
      this.deepest = { stack: mcu.core.SP, names: this.calls.map(({ name }) => name) };
    }
  }

  sample(mcu, nanos) {
    this.unwind(mcu);
    const names = new Set([this.name(mcu.core.PC), ...this.calls.map(({ name }) => name)]);
    for (const name of names) this.nanos.set(name, (this.nanos.get(name) ?? 0) + nanos);
  }

  report(world) {
    for (const [name, nanos] of this.nanos) world.report("spent", name, Math.round(nanos / 1000));
    world.report("deepest", ...this.deepest.names);
  }
}
