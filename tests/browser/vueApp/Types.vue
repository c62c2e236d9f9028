<!-- Never run: it compiles only if the package's types accept what is right and refuse what is not. -->
<script setup lang="ts">
window.boticaConfig = { signIn: 'link' };
window.boticaQueue = [(botica) => botica.cart.add('2100072151070', 6)];
// @ts-expect-error An order's event has no such field.
addEventListener('botica:order', ({ detail }) => detail.colour);
</script>

<template>
  <botica-cart id="cart" ref="cart" class="wide" mode="page" @click="console.log" />
  <botica-buy-button v-for="code in ['1', '2']" :key="code" :code :quantity="6" />
  <!-- @vue-expect-error There is no such mode. -->
  <botica-cart mode="drawer" />
  <!-- @vue-expect-error There is no such attribute. -->
  <botica-search mode="page" />
  <!-- @vue-expect-error There is no such element. -->
  <botica-basket />
</template>
