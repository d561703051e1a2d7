export { LINK_OPTIONS, MEDIA_OPTIONS } from '../../app/domain/diagnosis/chain-fields';
