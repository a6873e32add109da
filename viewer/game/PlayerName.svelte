<!-- @component A name after its player's sign: a blue disc or an orange square. -->
<script lang="ts">
  import type { Pair, Player, PlayerInfo } from "../../engine/browser.ts";

  let { player, players }: { player: Player; players: Pair<PlayerInfo> } = $props();
</script>

<span class={["clipped", { second: player === 1 }]}><bdi>{players[player].name}</bdi></span>

<style>
  span::before {
    display: inline-block;
    width: 0.62em;
    height: 0.62em;
    margin-right: 0.45em;
    border-radius: 50%;
    background: var(--sign, var(--player-0));
    content: "";
    forced-color-adjust: none;
  }
  .second::before {
    border-radius: 1px;
    background: var(--sign, var(--player-1));
  }
</style>
