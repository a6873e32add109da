<!-- @component A name after its player's sign: a blue disc or an orange square. -->
<script lang="ts">
  import type { Pair, Player, PlayerInfo } from "../../engine/browser.ts";
  import { splitName } from "./tell-apart.ts";

  let { player, players }: { player: Player; players: Pair<PlayerInfo> } = $props();

  const [shared, own] = $derived(splitName(players, player));
</script>

<span class={["name", { second: player === 1 }]}>
  <bdi>
    {#if shared}<span class="clipped shared">{shared}</span>{/if}<span class="clipped">{own}</span>
  </bdi>
</span>

<style>
  .name,
  bdi {
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .name::before {
    flex: none;
    width: 0.62em;
    height: 0.62em;
    margin-right: 0.4em;
    border-radius: 50%;
    background: var(--sign, var(--player-0));
    content: "";
    forced-color-adjust: none;
  }
  .second::before {
    border-radius: 1px;
    background: var(--sign, var(--player-1));
  }
  .shared {
    flex-shrink: 100000;
    min-width: 1.7em;
    white-space: pre;
  }
</style>
