<!-- @component The top of a server's front page: a new game, and the way back to unfinished ones. -->
<script lang="ts">
  import UnfinishedGames from "./UnfinishedGames.svelte";
</script>

<div class="card row">
  <p>
    <strong>Start a game</strong>
    <span class="muted">
      Take on the computer, or send a friend a link. Or <a href="#script">try a script</a>.
    </span>
  </p>
  <a class="button primary" href="./play/">Play</a>
</div>
<UnfinishedGames root="./" />

<style>
  div {
    justify-content: space-between;
    gap: 12px;
    margin-top: 16px;
    padding: 12px 16px;
  }
  strong {
    display: block;
    font-size: 17px;
  }
  .button {
    min-height: 42px;
    padding: 0 28px;
  }
</style>
