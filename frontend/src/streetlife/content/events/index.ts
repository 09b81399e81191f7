/** Every file of events. Their order is part of the rules: it decides which one the dice pick. */

import dog from "./dog.json";

export default [dog].flat();
