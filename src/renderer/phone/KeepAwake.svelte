<!--
  @component Keeps the screen on while it is in the page. A plain-HTTP page has no wake lock, so it
  plays a muted video. That is a live stream, since browsers disregard a small or looping file.
-->
<script lang="ts">
  const FRAME_MS = 1000

  function play(video: HTMLVideoElement): () => void {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 })
    const context = canvas.getContext('2d')
    const stream = canvas.captureStream()
    video.srcObject = stream

    const nudge = (): void => {
      context?.fillRect(0, 0, 2, 2)
      // A phone that is saving power refuses until it is touched; the next nudge tries again.
      if (video.paused) video.play().catch(() => undefined)
    }
    const nudging = setInterval(nudge, FRAME_MS)
    addEventListener('click', nudge)
    nudge()
    return () => {
      clearInterval(nudging)
      removeEventListener('click', nudge)
      for (const track of stream.getTracks()) track.stop()
    }
  }
</script>

<video muted playsinline aria-hidden="true" {@attach play}></video>

<style>
  video {
    position: fixed;
    inset: 0 auto auto 0;
    width: 2px;
    height: 2px;
    opacity: 0.05;
    pointer-events: none;
  }
</style>
