<!-- @component A finding of `check`: what is wrong, the input that shows it, and the right game. -->
<script lang="ts">
  import { printable, shellWord, type ShownFinding } from "../../engine/browser.ts";
  import { parseAddress, type Address } from "../address.ts";
  import LogPage from "../game/LogPage.svelte";
  import { provideMark, provideRun } from "../inspector/run-context.ts";
  import type { LogFile } from "../log-file.ts";
  import Listing from "./Listing.svelte";
  import { sidesOf } from "./sides.ts";

  interface Props {
    finding: ShownFinding;
    /** The fault's step, as the part of an address after `#`. */
    view: string | undefined;
    file: LogFile;
    address: Address;
  }

  let { finding, view = "", file, address }: Props = $props();

  const { message, output, calls, stdin, stderr } = $derived(finding);
  const { events } = $derived(file.log);
  const menu = $derived(events[0]?.type === "game.created" ? events[0].menu : undefined);
  // A message may begin with code, whose case matters.
  const title = $derived(message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()));
  const sides = $derived(sidesOf(finding));
  const inputs = $derived([
    ...(stdin !== "" || output ? [["What is typed (stdin.txt)", stdin] as const] : []),
    ...Object.entries(finding.files),
  ]);

  // An effect runs after the game below has set a title of its own.
  $effect(() => void (document.title = `${title} · Battleship`));

  provideMark(() => {
    const fault = parseAddress(view);
    if (fault.menu) return { position: fault.menu - 1 - (menu?.words.length ?? 0), name: "fault" };
    return {
      position: typeof fault.step === "number" ? fault.step : events.length - 1,
      name: "fault",
    };
  });
  // The inspector then shows the words as they were typed, and not as the log spells them.
  provideRun(() => ({
    ...{ input: "stdin.txt", stdin, readTo: stdin.length, menu: menu ?? null },
    ...{ log: { name: file.name, folder: ".", step: 2 }, notes: [], hasEnded: true, failure: null },
  }));
</script>

<section class="finding stack" aria-label="Finding">
  <p class="muted">
    A fault in <code>{printable(finding.program)}</code>{finding.where && `, ${finding.where}`}
  </p>
  <h1>{title}</h1>
  {#if finding.check !== "function"}
    <p><b>The rule:</b> {finding.rule}</p>
  {/if}
  {#if finding.needs.length > 0}
    <p><b>It shows only with:</b> {finding.needs.join("; ")}.</p>
  {/if}
  {#if finding.args.length > 0}
    <p><b>Arguments:</b> <code>{printable(finding.args.map(shellWord).join(" "))}</code></p>
  {/if}

  <div class="texts column">
    {#if calls.length + inputs.length > 0}
      <div class={["inputs column", { wide: calls.length > 0 }]}>
        {#if calls.length > 0}<Listing title="This code shows it" text={calls.join("\n")} />{/if}
        {#each inputs as [title, text] (title)}<Listing {title} {text} isInput />{/each}
      </div>
    {/if}
    {#each sides as side (side.title)}<Listing {...side} />{/each}
  </div>
  {#if output}
    <p class="muted">
      ▶ marks where the output first goes wrong. To see it yourself, run your program in this page's
      folder, which holds these files, and type the lines of stdin.txt.
    </p>
  {/if}
  {#if stderr && !output?.actual.includes(stderr.trim())}
    {const title = $derived(finding.check === "compile" ? "The compiler said" : "Its error output")}
    <Listing {title} text={stderr} />
  {/if}
  {#if events.length > 0}
    <p class="game">
      <b>The game as it should go.</b> The ◆ on its timeline is the step of the fault.
    </p>
  {/if}
</section>
{#if events.length > 0}<LogPage {file} {address} />{/if}

<style>
  .finding {
    gap: 3px;
    max-width: 1500px;
    margin: 12px auto 0;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 21px;
    line-height: 1.25;
  }
  .texts,
  .inputs {
    gap: 10px;
  }
  .texts {
    margin: 8px 0 4px;
  }
  .game {
    margin-top: 6px;
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }
  @media (min-width: 900px) {
    .texts {
      flex-direction: row;
    }
    .texts > :global(*) {
      flex: 2 1 0;
      min-width: 0;
    }
    .inputs {
      max-height: max(300px, 100vh - 313px);
    }
    .inputs > :global(:not(:first-child)) {
      flex-shrink: 0.1;
    }
    .texts > .inputs:not(.wide) {
      flex-grow: 1;
    }
    .texts > .wide {
      flex-grow: 4;
    }
  }
</style>
