// The build puts the package's code in place of this file, so that users need not install it.
export { default as send } from 'send';
