<section aria-label="How to join">
  <p>Press a red buzzer,<br />or add a player below.</p>
</section>

<style>
  section {
    display: grid;
    place-content: center;
    font-size: 1.05rem;
    text-align: center;
  }
</style>
