<script lang="ts">
  import 'game-canvas/svelte';
</script>

<game-canvas fit="strech"></game-canvas><!-- fails -->
<game-canvas fps="abc"></game-canvas><!-- fails -->
<game-canvas frame-skip="maybe"></game-canvas><!-- fails -->
<game-canvas ondraw={({ delta }) => delta}></game-canvas><!-- fails -->
<game-canvas scene="pendulum.js"></game-canvas><!-- fails -->
<game-canvas scene={{ draw: 5 }}></game-canvas><!-- fails -->
<game-canvas duration="long"></game-canvas><!-- fails -->
<game-canvas loop="twice"></game-canvas><!-- fails -->
<game-canvas onprogress={({ message }) => message}></game-canvas><!-- fails -->
<game-canvas onerror={({ loaded }) => loaded}></game-canvas><!-- fails -->
<game-canvas scene={{ draw: ({ ctx }) => ctx.save() }}></game-canvas>
<game-canvas scene={(game) => ({ update: () => game.pause() })}></game-canvas>
<game-canvas scene={Promise.resolve({ draw() {} })}></game-canvas>
<game-canvas src="a.js" duration="6" loop seek-label="Time"></game-canvas>
<game-canvas id="a" fit="cover" fps="30" frame-skip></game-canvas>
<game-canvas simulation seed={7} poster-time="4s" onsetup={({ random }) => random()}></game-canvas>
<game-canvas onseeked={({ currentTarget }) => currentTarget.frame}></game-canvas>
<game-canvas ontimeupdate={({ currentTarget }) => currentTarget.time}></game-canvas>
<game-canvas seed={[7]}></game-canvas><!-- fails -->
<game-canvas poster-time="late"></game-canvas><!-- fails -->
<game-canvas onseeked={({ dt }) => dt}></game-canvas><!-- fails -->
