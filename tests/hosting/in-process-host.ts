import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocketServer } from "ws";
import { Host } from "../../engine/hosting/host.ts";
import { HOSTING_LIMITS } from "../../engine/hosting/hosting-limits.ts";
import { fleet, ruleFault, shot } from "../../engine/hosting/shot-worker.ts";
import { scratch } from "../support/run.ts";

/** Time passes only when the test says so. */
export class HandClock {
  time = 0;
  alarms = new Set();

  now = () => this.time;

  setAlarm(time, ring, putOff) {
    const alarm = { time, ring, putOff };
    this.alarms.add(alarm);
    return () => this.alarms.delete(alarm);
  }

  pass(ms) {
    this.time += ms;
    for (const alarm of this.alarms) {
      if (alarm.time <= this.time && this.alarms.delete(alarm)) alarm.ring();
    }
  }
}

/** A host in this process, with some limits made small. Every caller has the one address. */
export async function hostWith(limits = {}, { folder = scratch(), ...others } = {}) {
  const warnings = [];
  const services = {
    folder,
    roomFolder: folder,
    limits: { ...HOSTING_LIMITS, ...limits },
    clock: new HandClock(),
    chooseShot: async (...question) => shot(question),
    chooseFleet: async (...question) => fleet(question),
    findRuleFault: async (rules) => ruleFault(rules),
    warn: (message) => warnings.push(message),
    ...others,
  };
  const host = new Host(services);
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket, { url }) =>
    host.admit(socket, url.slice("/play/".length), "192.0.2.1"),
  );
  await once(server, "listening");
  onTestFinished(() => host.close().then(() => server.close()));
  const room = (name) => `http://127.0.0.1:${server.address().port}/play/${name}`;
  return { ...services, services, host, warnings, server, room };
}
