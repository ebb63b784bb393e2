// An RP2040 from power-on to its next reset: rp2040js, with what it lacks for a box.

import { BasePeripheral, GPIOPinState, RP2040 } from "rp2040js";
import { Processor } from "./core.js";

const ERASE_NANOS = 45e6; // a sector of 4 kB
const PROGRAM_NANOS = 0.4e6; // a page of 256 bytes
const GROUND = 30;
const I2C_FUNCTION = 3;
const TX_EMPTY = 1 << 4;
const RANDOM_BIT = 0x1c;
const ROSC_DISABLE = 0xd1e;
const WATCHDOG_RESETS = 0x40010008;
const RESETS_ROSC = 1;
const SHIFT_CONTROL = 8;
const WATCHDOG_LOAD = 4;

// The SDK empties a state machine's FIFOs by joining them and parting them again.
function flushOnJoin(machine) {
  const write = machine.writeUint32.bind(machine);
  machine.writeUint32 = (offset, value) => {
    if (offset === SHIFT_CONTROL && (machine.shiftCtrl ^ value) >>> 30) {
      machine.txFIFO.reset();
      machine.rxFIFO.reset();
      machine.updateDMATx();
      machine.updateDMARx();
    }
    write(offset, value);
  };
}

export class Chip {
  resetReason = 0;

  // `world` holds what outlasts a reset: the flash, the contacts, the panel and the report.
  constructor(world, rom, lastReset) {
    this.world = world;
    this.mcu = new RP2040();
    const { mcu } = this;
    const quiet = () => {};
    mcu.logger = { debug: quiet, info: quiet, warn: quiet, error: quiet };
    mcu.onBreak = () => {
      throw new Error("a hard fault or a panic");
    };
    if (world.ramBytes > mcu.sram.length) {
      mcu.sram = new Uint8Array(world.ramBytes);
      mcu.sramView = new DataView(mcu.sram.buffer);
    }
    mcu.loadBootrom(rom);
    mcu.flash.set(world.flash);
    mcu.core.PC = 0x10000000; // the second stage; the ROM would only check it
    this.processor = new Processor(mcu);
    this.romCalls = this.flashRoutines();
    this.wirePins();
    mcu.i2c.forEach((bus, number) => this.wireBus(bus, number));
    mcu.pio.forEach((pio) => this.clockPio(pio));
    mcu.pio[0].machines.forEach(flushOnJoin);
    this.addRingOscillator();
    this.watchWatchdog(lastReset);
  }

  stall(nanos) {
    this.processor.settle();
    this.world.passTime(nanos);
  }

  // rp2040js cannot write its flash, so these stand in for the boot ROM's routines.
  flashRoutines() {
    const { mcu, world } = this;
    const write = (kind, offset, length, unit, nanos, change) => {
      for (let at = offset; at < offset + length; at += unit) {
        world.report(kind, at);
        const began = world.now();
        const page = () => Buffer.from(mcu.flash.subarray(at, at + unit));
        if (kind === "program" && page().some((byte) => byte !== 0xff)) world.report("fault", "no erase before", at);
        if (world.writesLeft-- === 0) world.cutAt = began + nanos / 2;
        this.stall(nanos);
        const done = Math.min(1, (world.cutAt - began) / nanos); // a power cut leaves part of it undone
        for (let i = at; i < at + unit * done; i++) world.flash[i] = mcu.flash[i] = change(i);
        world.report("written", at, page().toString("hex"));
      }
    };
    const byName = {
      RE: (offset, length) => write("erase", offset, length, 4096, ERASE_NANOS, () => 0xff),
      RP: (offset, data, length) =>
        write("program", offset, length, 256, PROGRAM_NANOS, (i) => mcu.flash[i] & mcu.readUint8(data + i - offset)),
      FC: () => this.processor.flushCache(),
      IF: () => {},
      EX: () => {},
      CX: () => {},
    };
    const routines = new Map();
    for (let entry = mcu.readUint16(0x14); mcu.readUint16(entry); entry += 4) {
      const name = String.fromCharCode(mcu.readUint8(entry), mcu.readUint8(entry + 1));
      if (byName[name]) routines.set(mcu.readUint16(entry + 2) & ~1, byName[name]);
    }
    return routines;
  }

  callRom(address) {
    const routine = this.romCalls.get(address);
    if (!routine) return false;
    const { core } = this.mcu;
    routine(...core.registers.slice(0, 3));
    core.PC = core.LR & ~1;
    return true;
  }

  wirePins() {
    this.levels = 0;
    this.states = this.mcu.gpio.map((pin) => pin.value);
    this.mcu.gpio.forEach((pin, number) =>
      pin.addListener((state) => {
        this.states[number] = state;
        if (this.world.probed.has(number) && state <= GPIOPinState.High) this.world.report("drive", number, state);
        this.settleWires();
      }),
    );
  }

  // A pin reads low when closed contacts join it to ground or to a pin driven low, by any path.
  settleWires() {
    let low = 1 << GROUND;
    let drivenHigh = 0;
    let pulledUp = 0;
    this.states.forEach((state, number) => {
      if (state === GPIOPinState.Low) low |= 1 << number;
      if (state === GPIOPinState.High) drivenHigh |= 1 << number;
      if (state === GPIOPinState.InputPullUp) pulledUp |= 1 << number;
    });
    for (let before = 0; low !== before; ) {
      before = low;
      for (const ends of this.world.contacts) if (ends & low) low |= ends;
    }
    if (low & drivenHigh) this.world.report("fault", "a key shorts a high pin to a low one");
    const levels = (drivenHigh | pulledUp) & ~low;
    const changed = levels ^ this.levels;
    this.levels = levels;
    for (let number = 0; changed >> number; number++) {
      if ((changed >> number) & 1) this.mcu.gpio[number].setInputValue(!!((levels >> number) & 1));
    }
  }

  // rp2040js's bus takes no time. The SDK waits for each byte, so here the processor stalls for it.
  wireBus(bus, number) {
    const { world, mcu } = this;
    const bits = (count) => this.stall((count * (bus.sclHighPeriod + bus.sclLowPeriod) * 1e9) / mcu.clkSys);
    const wired = () =>
      [world.sda, world.sda + 1].every((pin) => mcu.gpio[pin].functionSelect === I2C_FUNCTION) &&
      ((world.sda >> 1) & 1) === number;
    const answers = () => wired() && bus.targetAddress === world.panel;
    let bytes = [];
    bus.onConnect = () => {
      bits(10);
      bus.completeConnect(answers());
      bus.setInterrupts(TX_EMPTY);
    };
    bus.onWriteByte = (value) => {
      bits(9);
      if (answers()) bytes.push(value);
      bus.completeWrite(answers());
    };
    bus.onStop = () => {
      bits(1);
      if (bytes.length) world.transfer(bytes);
      bytes = [];
      bus.completeStop();
    };
  }

  // rp2040js runs its state machines by the host's clock. These run by the chip's, at their divider.
  clockPio(pio) {
    const { mcu } = this;
    const alarms = pio.machines.map((machine) => {
      const alarm = mcu.clock.createAlarm(() => {
        if (!machine.enabled) return;
        const before = machine.cycles;
        machine.step();
        pio.checkChangedPins();
        const divider = machine.clockDivInt + machine.clockDivFrac / 256;
        alarm.schedule((Math.max(1, machine.cycles - before) * divider * 1e9) / mcu.clkSys);
      });
      return alarm;
    });
    pio.run = () => alarms.forEach((alarm) => alarm.schedule(0));
  }

  addRingOscillator() {
    const oscillator = new BasePeripheral(this.mcu, "ROSC");
    oscillator.readUint32 = (offset) => (offset === RANDOM_BIT ? this.world.randomBit() : 0xffffffff);
    oscillator.writeUint32 = (offset, value) => {
      if (offset === 0) this.oscillatorIsOff = ((value >> 12) & 0xfff) === ROSC_DISABLE;
    };
    this.mcu.peripherals[0x40060] = oscillator;
  }

  watchWatchdog(lastReset) {
    const watchdog = this.mcu.peripherals[0x40058];
    watchdog.reason = lastReset;
    watchdog.scratchData = this.world.scratch;
    watchdog.onWatchdogTrigger = () => {
      watchdog.alarm.enable = false; // or it would ring again at once, for ever
      // The chip starts on its ring oscillator, so with that off it would stay locked.
      if (this.oscillatorIsOff && !(this.mcu.readUint32(WATCHDOG_RESETS) & RESETS_ROSC)) return;
      this.resetReason = watchdog.reason;
      this.processor.budget = 0;
    };
    const write = watchdog.writeUint32.bind(watchdog);
    watchdog.writeUint32 = (offset, value) => {
      if (offset === WATCHDOG_LOAD) this.world.frameIsWhole();
      write(offset, value);
    };
  }

  // A busy DMA channel keeps the chip from its sleep (RP2040 data sheet, 2.11.5.1).
  get maySleep() {
    return this.mcu.clkSys < 20e6 && !this.mcu.dma.channels.some((channel) => channel.active);
  }

  // Sends the program into a loop that it never leaves. The loop sleeps, to cost the emulator nothing.
  hang() {
    const { mcu } = this;
    const spare = 0x20040000;
    mcu.writeUint32(spare, 0xe7fdbf30); // wfi; b .-2
    mcu.core.PC = spare;
  }
}
